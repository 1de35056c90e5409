"""The campaign's options, at set-up and later."""

from dataclasses import dataclass

from katabasis.engine.library import Library
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lore import HostGame
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class OpeningOptions(View):
    template = "heroes/options.html"
    options: Control
    host: HostGame


@dataclass(frozen=True)
class SettingsPage(View):
    template = "heroes/settings.html"
    change: Control
    set_date: Control
    party_url: str


def opening_options(options: Control, library: Library) -> OpeningOptions:
    return OpeningOptions(options, library.shelf(HostGame)[options.value("host")])


def settings_page(look: Look[Campaign]) -> Regions:
    change, set_date = look.moves.one("change_settings"), look.moves.one("set_date")
    return {"tab": SettingsPage(change, set_date, look.url()) if change and set_date else None}

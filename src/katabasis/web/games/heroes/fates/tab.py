"""The Fates of the whole party, for the GM."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.games.heroes.fates.advice import party_advice
from katabasis.web.games.heroes.fates.gaining import gaining_regions
from katabasis.web.games.heroes.fates.tables import tables_page
from katabasis.web.games.heroes.fates.threads import Threads, threads
from katabasis.web.games.heroes.owed import owed
from katabasis.web.games.heroes.paging import CHARACTERS_A_PAGE, Pager, paged
from katabasis.web.games.heroes.party.calendar import time_dock
from katabasis.web.games.heroes.standing import Standing, standing
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class FatesCard(View):
    template = "heroes/fates/card.html"
    id: str
    name: str
    hue: int
    url: str
    standing: Standing
    threads: Threads


@dataclass(frozen=True)
class FatesTab(View):
    template = "heroes/fates/tab.html"
    birth_advice: str
    too_many: bool
    by_levels: bool
    luck_word: str
    cards: tuple[str, ...]
    pager: Pager | None
    party_url: str
    tables_url: str


def fates_tab(look: Look[Campaign]) -> Regions:
    known, system = look.known, look.known.settings.fates
    if look.args.get("tables") and system != "none":
        return tables_page(look)
    party, pager = paged(look, known.party, CHARACTERS_A_PAGE, "characters")
    cards = {f"fates-of-{one.id}": _card(look, one) for one in party}
    advice, too_many = party_advice(known) if system == "birth" else ("", False)
    return {
        "tab": FatesTab(
            advice,
            too_many,
            system == "levels",
            known.host.luck,
            tuple(cards),
            pager,
            look.url(),
            look.url(tab="fates", tables=1) if system != "none" else "",
        ),
        "tab-dock": time_dock(look),
        "owed": owed(look),
        **cards,
        **gaining_regions(look, party),
    }


def _card(look: Look[Campaign], one: Character) -> FatesCard:
    url = look.url(who=one.id)
    return FatesCard(one.id, one.name, one.hue, url, standing(look.known, one), threads(look, one, "fates"))

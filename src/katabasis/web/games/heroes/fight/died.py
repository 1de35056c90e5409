"""Who died, with what their Fates will say before the GM commits to it."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.state import Fight
from katabasis.games.heroes.fates.verdict import fated_deaths, verdict
from katabasis.games.heroes.tomb.rooms import whereabouts
from katabasis.web.controls import Control
from katabasis.web.games.heroes.items import talisman_reminders
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class WhoDied(View):
    template = "heroes/fight/died.html"
    fighting: bool
    move: Control | None
    mortals: tuple[str, ...]
    picked: str | None
    then: str


@dataclass(frozen=True)
class Way:
    move: Control
    how: str
    reason: str
    spared: bool
    outcome: str


@dataclass(frozen=True)
class Mortal(View):
    template = "heroes/fight/mortal.html"
    name: str
    hue: int
    ways: tuple[Way, ...]


@dataclass(frozen=True)
class Back(View):
    template = "heroes/fight/back.html"
    to: str
    url: str


def died_regions(look: Look[Campaign], fight: Fight | None) -> Regions:
    move = look.moves.one("someone_died")
    mortals = tuple(who for who, _ in move.choices("who")) if move else ()
    picked = look.args["who"] if look.args.get("who") in mortals else None
    shown = (picked,) if picked else mortals
    return {
        "tab": WhoDied(fight is not None, move, shown, picked, look.url(tab="death")),
        "talismans": talisman_reminders(look.known),
        **{f"mortal-{who}": _mortal(look, who, fight) for who in shown},
        "tab-dock": _back(look, fight),
    }


def _mortal(look: Look[Campaign], who: str, fight: Fight | None) -> Mortal:
    known = look.known
    hows: dict[str | None, str] = {fate.id: f", as fated: {fate.truth}" for fate in fated_deaths(known, who)}
    hows[None] = ", some other way" if hows else ""
    ways = []
    for fate, how in hows.items():
        if move := look.moves.filled("someone_died", who=who, fate=fate):
            said = verdict(known, who, fate or "")
            ways.append(Way(move, how, said.reason, said.spared, _outcome(known, fight, said.spared)))
    return Mortal(known.name(who), known.characters[who].hue, tuple(ways))


def _outcome(known: Campaign, fight: Fight | None, spared: bool) -> str:
    if spared:
        return "Death only nags" if known.settings.death else "Left stable"
    if fight and fight.round:
        return "Joins the fight next round"
    return "Fights Death" if known.settings.death else "Mark them dead"


def _back(look: Look[Campaign], fight: Fight | None) -> Back | None:
    if fight:
        return Back("fight", look.url(tab="death"))
    return Back("tomb", look.url(tab="tomb")) if whereabouts(look.known) else None

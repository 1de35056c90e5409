"""A soul at its owner's door, on any tab: the choice between it and a spell, and what came of it."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.sheet import as_now_named, soul_lore
from katabasis.games.heroes.lost.souls import name_of, owner_of, spell_in_place
from katabasis.games.heroes.lost.state import LostSoul
from katabasis.games.heroes.lost.text import homecoming_lines
from katabasis.web.controls import Control
from katabasis.web.games.heroes.lost.card import key_of, taking_back
from katabasis.web.look import Look
from katabasis.web.regions import View


class Option(NamedTuple):
    move: Control
    label: str
    means: str


class Choice(NamedTuple):
    key: str
    kind: str
    title: str
    owner: str
    options: tuple[Option, ...]
    take_back: tuple[Control, str] | None


class Arrival(NamedTuple):
    key: str
    kind: str
    title: str
    home: bool
    lines: tuple[str, ...]
    take_back: tuple[Control, str] | None


@dataclass(frozen=True)
class Homecoming(View):
    template = "heroes/lost/homecoming.html"
    choices: tuple[Choice, ...]
    arrivals: tuple[Arrival, ...]
    gm: bool
    close: Control | None


def homecoming(look: Look[Campaign]) -> Homecoming | None:
    """Players are told of an arrival by their news, and by their sheets."""
    search, gm = look.known.death.search, look.seat == GM
    choices = tuple(_choice(look, one) for one in search.souls.values() if one.stage == "waiting")
    arrivals = tuple(_arrival(look, search.souls[soul]) for soul in search.homecoming if gm)
    if not (choices or arrivals):
        return None
    return Homecoming(choices, arrivals, gm, look.moves.one("close_homecoming"))


def _choice(look: Look[Campaign], lost: LostSoul) -> Choice:
    known, spell = look.known, spell_in_place(look.known, lost)
    soul = f"the {lost.soul.capitalize()} soul"
    ways = [("soul", f"Keep {soul}", _if_the_soul_stays(known, lost))]
    if spell:
        ways.append(
            ("spell", f"Keep {spell.name}", f"Nothing on the sheet changes, and {soul} goes on for good.")
        )
    options = tuple(
        Option(move, label, means)
        for keep, label, means in ways
        if (move := look.moves.filled("choose_soul", soul=lost.id, keep=keep))
    )
    title = f"{name_of(known, lost)} {f'finds {spell.name} in its place' if spell else 'is at the door'}"
    return Choice(key_of(lost), lost.soul, title, owner_of(known, lost), options, taking_back(look, lost))


def _if_the_soul_stays(known: Campaign, lost: LostSoul) -> str:
    back = f"It brings back {owner_of(known, lost)}'s own {soul_lore(known, lost.soul).holds}."
    if not (spell := spell_in_place(known, lost)):
        return back
    if len(known.death.spirit(lost.who).spells[spell]) > 1:
        return f"{back} {spell.name} keeps its other places."
    if spell.scroll:
        return f"{back} {spell.name} is gone: its scroll is ash."
    return f"{back} {spell.name} returns to {as_now_named(known, spell).donor or 'its caster'}."


def _arrival(look: Look[Campaign], lost: LostSoul) -> Arrival:
    home = lost.stage == "home"
    title = f"{name_of(look.known, lost)} {'is home' if home else 'has gone on'}"
    lines = tuple(homecoming_lines(look.known, lost)) + ((lost.thanks,) if home and lost.thanks else ())
    return Arrival(key_of(lost), lost.soul, title, home, lines, taking_back(look, lost))

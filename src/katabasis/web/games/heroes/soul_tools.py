"""What the GM may do to one character's souls at any time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.sheet import is_dying, lore_of
from katabasis.games.heroes.death.spirit import MOST_PLACES
from katabasis.games.heroes.death.text import souls_named
from katabasis.web.controls import Control
from katabasis.web.games.heroes import soul_forms as forms
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Imbuing(View):
    template = "heroes/souls/imbuing.html"
    who: str
    name: str
    move: Control
    spells: tuple[str, ...]
    donors: tuple[str, ...]
    missing: tuple[str, ...]
    suggested: tuple[str, ...]


class Rewording(NamedTuple):
    soul: str
    change: str
    move: Control


class Spell(NamedTuple):
    name: str
    first_soul: str
    souls: str
    rewordings: tuple[Rewording, ...]
    remove: Control


class Timer(NamedTuple):
    soul: str
    minutes: int | None
    move: Control


@dataclass(frozen=True)
class SoulTools(View):
    template = "heroes/souls/tools.html"
    who: str
    name: str
    living: bool
    imbuing: Imbuing | None
    resurrection: forms.Resurrection | None
    spells: tuple[Spell, ...]
    cosmic_law: forms.ErasureSave | None
    timers: tuple[Timer, ...]


def soul_tools(look: Look[Campaign], who: str) -> SoulTools:
    known = look.known
    return SoulTools(
        who=who,
        name=known.name(who),
        living=is_dying(known, who),
        imbuing=_imbuing(look, who),
        resurrection=forms.resurrection(look, who),
        spells=tuple(_spells(look, who)),
        cosmic_law=None if known.death.spirit(who).erasure else forms.erasure_save(look, who),
        timers=tuple(_timers(look, who)),
    )


def _imbuing(look: Look[Campaign], who: str) -> Imbuing | None:
    if not (move := look.moves.filled("imbue_spell", who=who)):
        return None
    known, missing = look.known, look.known.death.spirit(who).missing
    donors = tuple(one.name for one in known.party)
    return Imbuing(who, known.name(who), move, lore_of(known).spells, donors, missing, missing[-MOST_PLACES:])


def _spells(look: Look[Campaign], who: str) -> Iterator[Spell]:
    spirit = look.known.death.spirit(who)
    for spell, souls in spirit.spells.items():
        rewordings = tuple(
            Rewording(soul, change, write)
            for soul in souls
            if (change := spirit.gaps[soul].change)
            and (write := look.moves.filled("write_soul_change", who=who, soul=soul))
        )
        if remove := look.moves.filled("remove_spell", who=who, soul=souls[0]):
            yield Spell(spell.name, souls[0], souls_named(souls), rewordings, remove)


def _timers(look: Look[Campaign], who: str) -> Iterator[Timer]:
    spirit, now = look.known.death.spirit(who), look.known.now
    for soul in spirit.missing:
        if move := look.moves.filled("set_soul_timer", who=who, soul=soul):
            at = spirit.gaps[soul].fatal_at
            yield Timer(soul, at - now if at and at > now else None, move)

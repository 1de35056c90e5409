"""The GM's forms on one character's souls, which both the fight and their own page use."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.spirit import Numbers
from katabasis.games.heroes.lore import HIGH_SOULS, SOULS
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class NumbersForm(View):
    template = "heroes/souls/numbers.html"
    who: str
    move: Control
    numbers: Numbers
    wins: int


@dataclass(frozen=True)
class Resurrection(View):
    template = "heroes/souls/resurrection.html"
    who: str
    move: Control
    missing: tuple[str, ...]
    high: tuple[str, ...]
    """Those that Revivify must choose between."""
    fighting: bool


@dataclass(frozen=True)
class SoulsGone(View):
    template = "heroes/souls/gone.html"
    who: str
    move: Control
    souls: tuple[str, ...]
    gone: tuple[str, ...]
    fighting: bool


@dataclass(frozen=True)
class ErasureSave(View):
    template = "heroes/souls/erasure_save.html"
    who: str
    move: Control


@dataclass(frozen=True)
class Erasure(View):
    """They owe the save, or have failed it."""

    template = "heroes/souls/erasure.html"
    name: str
    save: ErasureSave | None
    settle: Control | None


def numbers_form(look: Look[Campaign], who: str) -> NumbersForm | None:
    spirit, move = look.known.death.spirit(who), look.moves.filled("note_numbers", who=who)
    return NumbersForm(who, move, spirit.numbers, spirit.wins) if move else None


def resurrection(look: Look[Campaign], who: str) -> Resurrection | None:
    if not (move := look.moves.filled("resurrect", who=who)):
        return None
    missing = look.known.death.spirit(who).missing
    high = tuple(soul for soul in missing if soul in HIGH_SOULS)
    return Resurrection(who, move, missing, high if len(high) > 1 else (), _fighting(look, who))


def souls_gone(look: Look[Campaign], who: str) -> SoulsGone | None:
    gone, move = tuple(look.known.death.spirit(who).gaps), look.moves.filled("set_souls", who=who)
    return SoulsGone(who, move, SOULS, gone, _fighting(look, who)) if move else None


def erasure_save(look: Look[Campaign], who: str) -> ErasureSave | None:
    move = look.moves.filled("save_against_erasure", who=who)
    return ErasureSave(who, move) if move else None


def erasure(look: Look[Campaign], who: str) -> Erasure | None:
    stage, name = look.known.death.spirit(who).erasure, look.known.name(who)
    if stage == "failed":
        return Erasure(name, None, look.moves.filled("settle_erasure", who=who))
    return Erasure(name, save, None) if stage and (save := erasure_save(look, who)) else None


def _fighting(look: Look[Campaign], who: str) -> bool:
    return look.known.death.fighter(who) is not None

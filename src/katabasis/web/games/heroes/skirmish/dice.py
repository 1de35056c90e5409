"""The roller, and rolls drawn as dice."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.skirmish.state import Roll
from katabasis.games.heroes.skirmish.text import EDGES, roller
from katabasis.web.controls import Control
from katabasis.web.games.heroes.standing import signed
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

ROLLS_SHOWN = 6
MOST_REPEATS = 4
QUICK_DICE = (4, 6, 8, 10, 12, 20, 100)


@dataclass(frozen=True)
class RollLine(View):
    template = "heroes/skirmish/roll.html"
    number: int
    who: str
    hue: int
    roll: Roll
    bonus: str
    edge: str
    natural: str
    """A lone d20's 20 or 1."""


@dataclass(frozen=True)
class Rolls(View):
    template = "heroes/skirmish/rolls.html"
    lines: tuple[RollLine, ...]


@dataclass(frozen=True)
class Roller(View):
    template = "heroes/skirmish/roller.html"
    move: Control
    quick: tuple[int, ...]
    secrecy: str
    again: tuple[tuple[str, str, bool], ...]
    """The dice and the reason of their latest rolls, and whether each was secret when last made."""
    latest: RollLine | None
    """Their own."""


def dice_regions(look: Look[Campaign]) -> Regions:
    lines = roll_lines(look.known)
    return {"roller": _roller(look, lines), "rolls": Rolls(lines[:ROLLS_SHOWN]) if lines else None}


def roll_lines(known: Campaign, most: int | None = None) -> tuple[RollLine, ...]:
    """Newest first."""
    rolls, so_far = known.skirmish.rolls[::-1][:most], known.skirmish.rolls_so_far
    return tuple(_line(known, so_far - age, roll) for age, roll in enumerate(rolls))


def _line(known: Campaign, number: int, roll: Roll) -> RollLine:
    character, dice = known.characters.get(roll.by), [(one.sides, one.faces) for one in roll.kept.handfuls]
    return RollLine(
        number=number,
        who=roller(known, roll),
        hue=character.hue if character else 0,
        roll=roll,
        bonus=signed(roll.kept.bonus) if roll.kept.bonus else "",
        edge=EDGES[roll.edge],
        natural="best" if dice == [(20, (20,))] else "worst" if dice == [(20, (1,))] else "",
    )


def _roller(look: Look[Campaign], lines: tuple[RollLine, ...]) -> Roller | None:
    if not (move := look.moves.one("roll_dice")):
        return None
    own = [line for line in lines if line.roll.by == look.seat]
    plain = {f"1d{sides}" for sides in QUICK_DICE}
    typed = [line.roll for line in own if line.roll.why or line.roll.dice not in plain]
    lately = list(dict.fromkeys((roll.dice, roll.why) for roll in typed))[:MOST_REPEATS]
    secret = {(roll.dice, roll.why): roll.secret for roll in reversed(typed)}
    return Roller(
        move=move,
        quick=QUICK_DICE,
        secrecy="Secret: only you see it" if look.seat == GM else "Secret: only you and the GM",
        # Sorted, so that a button does not move from under the thumb that has just pressed it.
        again=tuple((dice, why, secret[dice, why]) for dice, why in sorted(lately)),
        latest=own[0] if own else None,
    )

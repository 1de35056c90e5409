"""An ordinary fight on the TV. Rolls land beside the order at once, since nobody waits for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.skirmish.events import DiceThrown, HeroDropped, SkirmishBegan, TurnBegan
from katabasis.games.heroes.skirmish.state import Melee, Roll
from katabasis.games.heroes.skirmish.text import roller
from katabasis.web.games.heroes.skirmish.dice import Rolls, roll_lines
from katabasis.web.games.heroes.skirmish.dock import turn_news
from katabasis.web.games.heroes.skirmish.rows import TurnRow, turn_row
from katabasis.web.look import Look
from katabasis.web.pictures import frieze
from katabasis.web.stage.pieces import Cast, Dice, Row, Side, Slide, Stage, lately

ROWS_A_PAGE = 14
ROWS_BESIDE_DEATH = 5
ROLLS_SHOWN = 4

Moments = Mapping[int, tuple[Slide, ...]]


@dataclass(frozen=True)
class OrderSlide(Slide):
    template = "heroes/skirmish/stage.html"
    order: tuple[TurnRow, ...] = ()
    more: int = 0


def order_stage(look: Look[Campaign], fight: Melee, played: Moments) -> Stage:
    rolls = roll_lines(look.known, ROLLS_SHOWN)
    side = Side(Rolls(rolls) if rolls else frieze("field: hero, minotaur"))
    news = tuple(line.text for line in look.log[-1:] if not isinstance(line.event, TurnBegan | DiceThrown))
    return Stage(_order(look, fight, ROWS_A_PAGE), {**played, **_falls(look)}, side, Cast(()), news)


def order_beside_death(look: Look[Campaign]) -> Side:
    """The living fight on."""
    fight = look.known.skirmish.fight
    return Side(_order(look, fight, ROWS_BESIDE_DEATH) if fight else None)


def rolls_just_made(look: Look[Campaign]) -> Moments:
    """For a stage that has no order to put them beside."""
    moments = {}
    for number, event in reversed(lately(look)):
        if not isinstance(event, DiceThrown):
            break
        moments[number] = (_roll(look.known, event.roll),)
    return moments


def _order(look: Look[Campaign], fight: Melee, most: int) -> Slide:
    place = fight.order.index(fight.turn) if fight.turn else 0
    first = place - place % most
    rows = tuple(turn_row(look, one) for one in fight.in_order[first : first + most])
    eyebrow, more = f"Round {fight.round}" if fight.round else "A fight", len(fight.order) - len(rows)
    return OrderSlide("question", turn_news(look, fight), eyebrow, order=rows, more=more)


def _falls(look: Look[Campaign]) -> Moments:
    in_this_fight = takewhile(lambda told: not isinstance(told[1], SkirmishBegan), reversed(lately(look)))
    return {
        number: (Slide("clash", f"{look.known.name(event.who)} goes down", picture=frieze("field: mourner")),)
        for number, event in in_this_fight
        if isinstance(event, HeroDropped)
    }


def _roll(known: Campaign, roll: Roll) -> Slide:
    rows = tuple(Row(dice=Dice(one.faces, sides=one.sides)) for one in roll.kept.handfuls)
    return Slide(
        "roll", f"{roll.why} {roll.dice}", roller(known, roll), rows=rows, verdict=str(roll.kept.total)
    )

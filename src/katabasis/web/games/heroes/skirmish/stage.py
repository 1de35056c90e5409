"""An ordinary fight on the TV. Rolls land beside the order at once, since nobody waits for them."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.skirmish.state import Melee
from katabasis.web.games.heroes.skirmish.dice import Rolls, roll_lines
from katabasis.web.games.heroes.skirmish.dock import turn_news
from katabasis.web.games.heroes.skirmish.rows import TurnRow, turn_row
from katabasis.web.look import Look
from katabasis.web.pictures import frieze
from katabasis.web.stage.pieces import Side, Slide

ROWS_A_PAGE = 14
ROLLS_SHOWN = 4


@dataclass(frozen=True)
class OrderSlide(Slide):
    template = "heroes/skirmish/stage.html"
    order: tuple[TurnRow, ...] = ()
    more: int = 0


def order_slide(look: Look[Campaign], fight: Melee) -> Slide:
    place = fight.order.index(fight.turn) if fight.turn else 0
    first = place - place % ROWS_A_PAGE
    rows = tuple(turn_row(look, one) for one in fight.in_order[first : first + ROWS_A_PAGE])
    eyebrow = f"Round {fight.round}" if fight.round else "A fight"
    return OrderSlide(
        "question", turn_news(look, fight), eyebrow, order=rows, more=len(fight.order) - len(rows)
    )


def dice_side(known: Campaign) -> Side:
    lines = roll_lines(known, ROLLS_SHOWN)
    return Side(Rolls(lines) if lines else frieze("field: hero, minotaur"))

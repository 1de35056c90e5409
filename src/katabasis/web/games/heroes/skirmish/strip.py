"""What every other tab shows of the fight and the dice."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.web.controls import Control
from katabasis.web.games.heroes.skirmish.dice import RollLine, roll_lines
from katabasis.web.games.heroes.skirmish.dock import owes_initiative, turn_news
from katabasis.web.games.heroes.skirmish.tab import at_hand
from katabasis.web.games.heroes.skirmish.vitals import Dropped, dropped
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Strip(View):
    template = "heroes/skirmish/strip.html"
    round: int
    news: str
    mine: bool
    url: str
    end_turn: Control | None
    dropped: tuple[Dropped, ...]


@dataclass(frozen=True)
class CallToArms(View):
    template = "heroes/skirmish/call.html"
    monsters: str
    start: Control
    url: str


@dataclass(frozen=True)
class LatestRoll(View):
    """A phone shows it for a moment as it arrives. A TV keeps it up until something else happens."""

    template = "heroes/skirmish/latest.html"
    line: RollLine | None
    stays: bool


def strip_regions(look: Look[Campaign], tab: str) -> Regions:
    line = next(iter(roll_lines(look.known, 1)), None)
    fresh = bool(line and look.log and getattr(look.log[-1].event, "roll", None) == line.roll)
    return {
        "skirmish-strip": None if tab == "fight" else _strip(look, tab),
        "latest-roll": LatestRoll(line, look.tv and fresh),
    }


def _strip(look: Look[Campaign], tab: str) -> View | None:
    known, url = look.known, look.url(tab="fight")
    if not (fight := known.skirmish.fight):
        start = look.moves.filled("start_fight", from_room=True) if tab == "tomb" else None
        return CallToArms(monsters, start, url) if start and (monsters := at_hand(look)) else None
    # The party's cards and the Death tab have their own way to "Someone died".
    watched = known.party_ids if look.seat == GM and tab not in ("party", "death") else []
    return Strip(
        round=fight.round,
        news=turn_news(look, fight),
        mine=owes_initiative(look, fight) or (bool(fight.turn) and fight.turn == look.seat),
        url=url,
        end_turn=look.moves.one("end_turn"),
        dropped=tuple(filter(None, (dropped(look, who) for who in watched))),
    )

"""What opens over the table: the Order, your Desire, help, and a line of the story."""

from dataclasses import dataclass

from katabasis.games.watch.cards import ACT_NAMES, Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import BREATH, DOMINATING_EGO, ORDER_HEALS, POWERS
from katabasis.games.watch.powers import POWER_COST, Power
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.cues import cues, outcome_cues
from katabasis.games.watch.text.phrases import count
from katabasis.web.controls import Control
from katabasis.web.games.watch.voices import prompts_for
from katabasis.web.look import Look
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class OrderCard(View):
    template = "watch/order.html"
    act: str
    title: str
    text: str
    scenes: str
    obeyed: int
    picture: Frieze | None
    heals: int = ORDER_HEALS


@dataclass(frozen=True)
class DesireCard(View):
    template = "watch/desire.html"
    title: str
    text: str
    worths: tuple[tuple[Goal, int], ...]
    score: int
    picture: Frieze | None


@dataclass(frozen=True)
class Help(View):
    template = "watch/help.html"
    power: Power
    power_cost: int = POWER_COST
    breath: int = BREATH
    dominating_ego: int = DOMINATING_EGO


@dataclass(frozen=True)
class Telling(View):
    template = "watch/telling.html"
    prompts: tuple[str, ...]
    narrate: Control


def dialogs(look: Look[Watch], me: Head | None) -> Regions:
    watch = look.known
    regions: dict[str, View] = {}
    if order := watch.order:
        act, scenes = ACT_NAMES[watch.act - 1], count(order.scenes, "scene")
        regions["order"] = OrderCard(
            act, order.title, order.text, scenes, watch.obeyed, frieze(order.picture)
        )
    if me and (desire := watch.desires.get(me)):
        worths = tuple((goal, desire.worth[goal]) for goal in desire.ranking)
        regions["desire"] = DesireCard(
            desire.title, desire.text, worths, watch.score_of(me), frieze(desire.picture)
        )
    if me and (narrate := look.moves.one("narrate")):
        regions["help"] = Help(POWERS[me])
        regions["telling"] = Telling(prompts_for(outcome_cues(watch) + cues(watch), me), narrate)
    return regions

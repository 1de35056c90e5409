"""The dog's health and how far the night has gone, and what is said as the night or an act begins."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.watch.cards import ACT_NAMES, Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import FINALE, ORDER_HEALS, SCENES_AN_ACT, SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import CORNERED, count
from katabasis.web.regions import View

LOW_STAMINA = 3
SCENES = SCENES_AN_ACT * (FINALE - 1) + 1


class Progress(NamedTuple):
    obeyed: int
    wanted: int
    met: bool


@dataclass(frozen=True)
class Night(View):
    template = "watch/night.html"
    stamina: int
    full_stamina: int
    low: bool
    act: str
    piled: tuple[Goal | None, ...]
    scenes_left: int
    order: Progress | None
    score: int | None


@dataclass(frozen=True)
class Welcome(View):
    template = "watch/welcome.html"
    name: str
    wanted: Goal


@dataclass(frozen=True)
class Proclamation(View):
    template = "watch/proclamation.html"
    number: int
    act: str
    text: str
    scenes: str
    heals: int = ORDER_HEALS


@dataclass(frozen=True)
class Cornered(View):
    template = "watch/cornered.html"
    rule: str = CORNERED


def night(watch: Watch, me: Head | None) -> Night:
    order, obeyed = None if watch.end else watch.order, watch.obeyed
    return Night(
        stamina=watch.stamina,
        full_stamina=watch.full_stamina,
        low=watch.stamina < LOW_STAMINA,
        act=ACT_NAMES[watch.act - 1],
        piled=watch.piled,
        scenes_left=SCENES - len(watch.piled),
        order=Progress(obeyed, order.scenes, obeyed >= order.scenes) if order else None,
        score=watch.score_of(me) if me and me in watch.desires and not watch.end else None,
    )


def welcome(watch: Watch, me: Head) -> Welcome | None:
    if me not in watch.desires:
        return None
    return Welcome(SEATS[me].title, watch.desires[me].ranking[0])


def act_is_opening(watch: Watch) -> bool:
    return len(watch.piled) % SCENES_AN_ACT == 0 and (watch.phase == "introduce" or watch.card_is_fresh)


def proclamation(watch: Watch) -> Proclamation | None:
    if not (watch.order and act_is_opening(watch)):
        return None
    scenes = count(watch.order.scenes, "scene")
    return Proclamation(watch.act, ACT_NAMES[watch.act - 1], watch.order.text, scenes)

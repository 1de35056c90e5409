"""The questions that one tap answers."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import BREATH, DOMINATING_EGO
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count
from katabasis.games.watch.view import chances_view
from katabasis.web.controls import Control
from katabasis.web.games.watch.cards import Face, face
from katabasis.web.games.watch.forecast import united_chance
from katabasis.web.games.watch.lessons import lesson
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.rendering import rounded

_USES = {"psyche": "Holds dice, buys powers", "ego": f"At {DOMINATING_EGO} you may Dominate"}


class Playable(NamedTuple):
    id: str
    face: Face
    chance: float
    play: Control


@dataclass(frozen=True)
class Hand(View):
    template = "watch/questions/hand.html"
    lesson: str
    cards: tuple[Playable, ...]


def hand(look: Look[Watch], me: Head) -> Hand:
    watch = look.known
    cards = tuple(
        Playable(card.id, face(watch, card), united_chance(watch, card), play)
        for card, play in zip(watch.hand, look.moves.all("play_mission"), strict=True)
    )
    return Hand(lesson(look, me), cards)


class GoalToCall(NamedTuple):
    goal: Goal
    worth: str
    call: Control


class Heir(NamedTuple):
    label: str
    hand_over: Control


@dataclass(frozen=True)
class Call(View):
    template = "watch/questions/call.html"
    lesson: str
    goals: tuple[GoalToCall, ...]
    chance: float
    heirs: tuple[Heir, ...]
    usual_bid: int = BREATH


def call(look: Look[Watch], me: Head) -> Call:
    watch = look.known
    worth = watch.desires[me].worth
    calls = {one.value("goal"): one for one in look.moves.all("call")}
    heirs = {one.value("to"): one for one in look.moves.all("hand_over")}
    return Call(
        lesson=lesson(look, me),
        goals=tuple(GoalToCall(goal, count(worth[goal], "point"), one) for goal, one in calls.items()),
        chance=united_chance(watch, watch.in_play),
        heirs=tuple(Heir(f"To {to.title()} ({watch.ready[to]} ready)", one) for to, one in heirs.items()),
    )


@dataclass(frozen=True)
class Roll(View):
    """A head that is only awaited for its real dice has no `roll`."""

    template = "watch/questions/roll.html"
    lesson: str
    roll: Control | None
    label: str = ""
    daring: bool = False


def dominate(look: Look[Watch], me: Head) -> Roll:
    return Roll(lesson(look, me), look.moves.one("dominate"), daring=True)


def roll(look: Look[Watch], me: Head) -> Roll:
    label = f"Roll · {rounded(chances_view(look.known).round)} to win the round"
    return Roll(lesson(look, me), look.moves.one("roll"), label)


class Point(NamedTuple):
    score: str
    now: int
    then: int
    use: str
    take: Control


@dataclass(frozen=True)
class Points(View):
    template = "watch/questions/points.html"
    gain: bool
    points: tuple[Point, ...]


def points(look: Look[Watch], me: Head) -> Points:
    watch = look.known
    change, now = watch.owed[me], {"psyche": watch.psyche[me], "ego": watch.ego[me]}
    takes = {one.value("score"): one for one in look.moves.all("take_point")}
    choices = (
        Point(score, now[score], now[score] + change, _USES[score], one) for score, one in takes.items()
    )
    return Points(change > 0, tuple(choices))


@dataclass(frozen=True)
class Endings(View):
    template = "watch/questions/endings.html"
    choices: tuple[tuple[Goal, Control], ...]


def endings(look: Look[Watch], me: Head) -> Endings:
    return Endings(tuple((one.value("goal"), one) for one in look.moves.all("choose_ending")))

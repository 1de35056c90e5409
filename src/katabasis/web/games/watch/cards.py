"""The face of a mission or the Finale, and what lies at the gate."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.watch.cards import Finale, Goal, Mission, Opponent
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Opposition, Watch, twist_of
from katabasis.games.watch.text.phrases import count
from katabasis.games.watch.twists import Twist
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.regions import View


class Plan(NamedTuple):
    goal: Goal
    plan: str
    called: bool


class Foe(NamedTuple):
    name: str
    left: int
    stamina: int
    pips: tuple[bool, ...]
    dice: str
    target: int
    bonus: str


class Trial(NamedTuple):
    hits: str
    score: str


@dataclass(frozen=True)
class Face(View):
    template = "watch/face.html"
    kind: str
    title: str
    scene: str
    foe: Foe | None
    trial: Trial | None
    target: int
    plans: tuple[Plan, ...]
    twist: Twist
    picture: Frieze | None


@dataclass(frozen=True)
class InPlay(View):
    template = "watch/in_play.html"
    id: str
    face: Face
    fresh: bool


@dataclass(frozen=True)
class FaceDown(View):
    template = "watch/face_down.html"
    introducer: str


def at_the_gate(watch: Watch) -> View | None:
    if watch.card:
        return InPlay(watch.card.id, face(watch, watch.card), watch.card_is_fresh)
    return None if watch.hand else FaceDown(SEATS[watch.introducer].title)


def face(watch: Watch, card: Mission | Finale) -> Face:
    against, trial = watch.opposition_of(card), card.trial
    return Face(
        kind="Finale" if isinstance(card, Finale) else f"Trial of {trial.score}" if trial else "Foe",
        title=card.title,
        scene=card.scene,
        foe=_foe(card.foe, against, watch.foe_stamina if watch.card else card.foe.stamina)
        if card.foe
        else None,
        trial=Trial(count(against.need(), "hit"), trial.score) if trial else None,
        target=watch.target_for(card),
        plans=tuple(Plan(goal, aim.plan, goal == watch.called) for goal, aim in card.aims.items()),
        twist=twist_of(card),
        picture=frieze(card.picture),
    )


def _foe(foe: Opponent, against: Opposition, left: int) -> Foe:
    pips = tuple(place < left for place in range(foe.stamina))
    bonus = f", {'plus' if against.fixed > 0 else 'minus'} {abs(against.fixed)}" if against.fixed else ""
    return Foe(foe.name, left, foe.stamina, pips, count(against.dice, "die", "dice"), against.target, bonus)

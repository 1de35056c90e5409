"""The dialogs behind the Muse's tools. Each is a region, so that a move redraws few of them."""

from dataclasses import dataclass

from katabasis.engine.frozen import replace
from katabasis.games.cerberus.events import TrialSet
from katabasis.games.cerberus.rules.muse import bounds_of
from katabasis.games.cerberus.rules.plays import PLAIN, chance, dice_for, scaled
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.muse import BeastView, MuseView
from katabasis.odds.rolls import MIND
from katabasis.web.controls import Control, Moves
from katabasis.web.games.cerberus.panels import USUAL_CHANCE
from katabasis.web.games.cerberus.rivals.muse import feeds_tool, treats_tool
from katabasis.web.games.cerberus.saga.muse import saga_tool
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

USUAL_NEEDS = range(1, 5)
FAIR_CHANCES = range(10, 100, 10)


@dataclass(frozen=True)
class TaskKind:
    against: str
    about: str
    target: int
    chances: tuple[tuple[int, int, float], ...]
    """The need to set, the successes that it takes (which differ under `bid`), and the best head's chance."""


@dataclass(frozen=True)
class TaskTool(View):
    template = "cerberus/muse/task_tool.html"
    kinds: tuple[TaskKind, ...]
    set_task: Control
    attack_mind: Control | None


@dataclass(frozen=True)
class FoeTool(View):
    template = "cerberus/muse/foe_tool.html"
    title: str
    reveal: Control | None
    invent: Control | None
    bring: Control | None
    bestiary: tuple[BeastView, ...]
    fair_chances: range = FAIR_CHANCES
    usual_chance: int = USUAL_CHANCE


@dataclass(frozen=True)
class NarrateTool(View):
    template = "cerberus/muse/narrate_tool.html"
    narrate: Control | None
    put_choice: Control | None
    offer_subject: Control | None
    cravings: tuple[str, ...]


@dataclass(frozen=True)
class Stepper:
    score: str
    name: str
    lower: int | None
    value: int
    higher: int | None


@dataclass(frozen=True)
class ScoresTool(View):
    template = "cerberus/muse/scores_tool.html"
    rest: Control | None
    edit: Control | None
    steppers: tuple[Stepper, ...]


@dataclass(frozen=True)
class WayButton:
    label: str
    leads_to: str
    take: Control


@dataclass(frozen=True)
class Shelved:
    title: str
    blurb: str
    begin: Control | None
    """A story can be begun only outside another."""


@dataclass(frozen=True)
class StoryTool(View):
    template = "cerberus/muse/story_tool.html"
    call_off: Control | None
    ways: tuple[WayButton, ...]
    jump: Control | None
    leave: Control | None
    shelf: tuple[Shelved, ...]
    deals_afresh: bool
    stir_trouble: Control | None
    end: Control | None


def muse_tools(look: Look[State], state: CerberusView) -> Regions:
    known, moves = look.known, look.moves
    if not (state.muse and moves.one("narrate")):
        return {}
    at_any_time: Regions = {
        "muse-say": NarrateTool(
            moves.one("narrate"), moves.one("put_choice"), moves.one("offer_subject"), known.rivalry.cravings
        ),
        **({"muse-saga": saga_tool(look)} if known.saga else {}),
    }
    if not (set_task := moves.one("set_task")):
        return at_any_time
    return {
        **at_any_time,
        "muse-task": TaskTool(_task_kinds(known), set_task, moves.one("attack_mind")),
        "muse-foe": FoeTool(
            title="Add to the fight" if known.paused or (state.foes and known.on_trial) else "Bring a foe",
            reveal=moves.one("reveal_foe"),
            invent=moves.one("invent_foe"),
            bring=moves.one("bring_foe"),
            bestiary=state.muse.bestiary,
        ),
        "muse-scores": _scores_tool(known, moves),
        "muse-other": _story_tool(known, state.muse, moves),
        **({"muse-treats": treats_tool(look), "muse-feeds": feeds_tool(look)} if known.rivals else {}),
    }


def _task_kinds(s: State) -> tuple[TaskKind, ...]:
    tasked = replace(s, trial=TrialSet("task", ""))
    dice = max(dice_for(tasked, head, PLAIN) for head in s.heads.values())
    needs = {scaled(tasked, need, 1): need for need in USUAL_NEEDS}
    kinds = (
        ("dynamic", "strength and agility", s.dynamic),
        ("stamina", "heat, cold, poison, drowning", s.stamina),
        ("cunning", "wits and talk", MIND),
    )
    return tuple(
        TaskKind(
            against, about, target, tuple((need, n, chance(dice, target, (), n)) for n, need in needs.items())
        )
        for against, about, target in kinds
    )


def _scores_tool(s: State, moves: Moves) -> ScoresTool:
    edit = moves.one("edit_score")
    steppers = []
    for key, name in edit.choices("score") if edit else ():
        value, (lowest, highest) = _score_of(s, key), bounds_of(key)
        lower, higher = (one if lowest <= one <= highest else None for one in (value - 1, value + 1))
        steppers.append(Stepper(key, name, lower, value, higher))
    return ScoresTool(moves.one("rest"), edit, tuple(steppers))


def _score_of(s: State, key: str) -> int:
    """The value of a score, named as the Muse's `edit_score` names it."""
    *owner, name = key.split(".")
    if len(owner) == 2:
        foe = s.foes[owner[1]]
        return int(getattr(foe if name == "stamina" else foe.numbers, name))
    return int(getattr(s.heads[owner[0]] if owner else s, name))


def _story_tool(s: State, muse: MuseView, moves: Moves) -> StoryTool:
    return StoryTool(
        call_off=moves.one("call_off"),
        ways=tuple(
            WayButton(way.label, way.title, take)
            for way in muse.ways
            if (take := moves.one("take_way", way=way.way))
        ),
        jump=moves.one("jump_to"),
        leave=moves.one("leave_story"),
        shelf=tuple(
            Shelved(one.title, one.blurb, moves.filled("begin_story", story=one.id))
            for one in (() if s.saga else s.book.shelf)
        ),
        deals_afresh=s.rivals,
        stir_trouble=moves.one("stir_trouble"),
        end=moves.one("end_game"),
    )

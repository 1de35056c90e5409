"""The card of the task, mental attack or fight in hand."""

from dataclasses import dataclass

from katabasis.games.cerberus.pieces import Footing
from katabasis.games.cerberus.rules.plays import foe_dice
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, listed
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.trial import FoeView
from katabasis.web.regions import View

_NERVES = {"flees": "", "cowed": "Terror can cow it.", "immune": "Immune to terror."}


@dataclass(frozen=True)
class Edge(View):
    template = "cerberus/trial/edge.html"
    good: bool
    dice: str
    why: str
    whose: str
    """Empty if it is the same whoever leads."""
    scar: bool


@dataclass(frozen=True)
class Task(View):
    template = "cerberus/trial/task.html"
    label: str
    need: int
    target: int
    against: str
    help: str
    edges: tuple[Edge, ...]


@dataclass(frozen=True)
class MentalAttack(View):
    template = "cerberus/trial/mental_attack.html"
    label: str
    dice: int | None
    target: int
    edges: tuple[Edge, ...]


@dataclass(frozen=True)
class Fighting(View):
    """A foe that is still in the fight. Its numbers are None while they are hidden from this seat."""

    template = "cerberus/trial/fighting.html"
    key: str
    name: str
    wounds: str
    stamina: int | None
    full: int | None
    dice: int | None
    target: int | None
    remarks: str
    about: str


@dataclass(frozen=True)
class Fallen(View):
    template = "cerberus/trial/fallen.html"
    key: str
    name: str
    standing: str


@dataclass(frozen=True)
class Fight(View):
    template = "cerberus/trial/fight.html"
    stage: str
    foes: tuple[Fighting | Fallen, ...]
    edges: tuple[Edge, ...]


def trial(known: State, state: CerberusView) -> Task | MentalAttack | Fight | None:
    if not (one := state.trial):
        return None
    edges = tuple(_edge(known, edge) for edge in known.trial.edges) if known.trial else ()
    if one.against:
        helps = "Flame helps." if one.flame else ""
        return Task(one.label, one.need, one.target, one.against.capitalize(), helps, edges)
    if one.kind == "mental":
        return MentalAttack(one.label, one.psyche, one.target, edges)
    # Foes of one kind are described once, as the fight begins.
    foes = tuple(
        _foe(
            known, foe, described=one.round == 1 and (place == 0 or foe.about != state.foes[place - 1].about)
        )
        for place, foe in enumerate(state.foes)
    )
    return Fight(one.result or f"round {one.round}", foes, edges)


def _edge(known: State, edge: Footing) -> Edge:
    dice = ("+" if edge.dice > 0 else "−") + counted(abs(edge.dice), "die", "dice")
    names = [known.heads[head].name for head in edge.heads if len(edge.heads) < len(known.heads)]
    return Edge(edge.dice > 0, dice, edge.why, listed(names, "or"), edge.scar)


def _foe(known: State, foe: FoeView, described: bool) -> Fighting | Fallen:
    if foe.standing != "fighting":
        return Fallen(foe.key, foe.name, foe.standing)
    return Fighting(
        key=foe.key,
        name=foe.name,
        wounds=counted(foe.wounds, "wound") if foe.wounds else "unhurt",
        stamina=foe.stamina,
        full=foe.full,
        dice=foe.psyche and foe_dice(known, foe.psyche),
        target=foe.dynamic,
        remarks=("Its numbers are hidden. " if foe.hidden else "") + _NERVES[foe.terror],
        about=foe.about if described else "",
    )

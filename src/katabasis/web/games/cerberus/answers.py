"""How a head answers each question: one view, and one template, for each."""

from dataclasses import dataclass

from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.heads import HeadView, PlayView
from katabasis.odds.powers import PRICE
from katabasis.web.beats import is_new_here
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.saga.nightfall import resting
from katabasis.web.games.cerberus.saga.tokens import choose_keepsake
from katabasis.web.games.cerberus.vote import vote
from katabasis.web.look import Look
from katabasis.web.regions import View

ROOM_FOR_PLAYS = 3
MOVES_TO_LEARN = 8


@dataclass(frozen=True)
class ChoosePower(View):
    template = "cerberus/answers/choose_power.html"
    powers: tuple[tuple[str, Control], ...]


@dataclass(frozen=True)
class Propose(View):
    template = "cerberus/answers/propose.html"
    act: Control
    power: Control | None


@dataclass(frozen=True)
class HowToPick(View):
    template = "cerberus/answers/how_to_pick.html"


@dataclass(frozen=True)
class KeepLeader(View):
    template = "cerberus/answers/keep_leader.html"
    pick: Control | None


@dataclass(frozen=True)
class Contend(View):
    template = "cerberus/answers/contend.html"
    contend: Control | None


@dataclass(frozen=True)
class PlayButton:
    name: str
    detail: str
    power: str | None
    chance: float | None
    roll: Control


@dataclass(frozen=True)
class Lead(View):
    template = "cerberus/answers/lead.html"
    hue: int
    crowded: bool
    plays: tuple[PlayButton, ...]
    hint: str


@dataclass(frozen=True)
class Bid(View):
    template = "cerberus/answers/bid.html"
    question: int
    back: Control
    rival: Control | None
    """The leader has no rival goal."""
    sealed: int | None


@dataclass(frozen=True)
class MovePoint(View):
    template = "cerberus/answers/move_point.html"
    scores: tuple[tuple[Control, str], ...]
    """Each with what it is good for."""


def answers(look: Look[State], state: CerberusView, me: HeadView | None) -> View | None:
    """A spectator has no head, and sees only the options of a vote."""
    moves = look.moves
    match state.phase:
        case "vote" | "split" if state.choice:
            return vote(look, state.choice, me)
        case "keepsake":
            return choose_keepsake(look)
        case "kennel":
            return resting(look)
        case "powers":
            return ChoosePower(tuple((one.value("power"), one) for one in moves.all("choose_power")))
        case "muse" if act := moves.one("propose"):
            return Propose(act, moves.one("propose_power"))
        case "pick" if state.rivals:
            return None
        case "pick" if moves.awaited and state.leader:
            return KeepLeader(moves.one("pick", head=state.leader.head))
        case "pick" if moves.awaited and _learning(look):
            return HowToPick()
        case "contend":
            return Contend(moves.one("contend"))
        case "roll" if moves.awaited and me:
            return _lead(look, me)
        case "bid" if back := moves.one("bid", rival=False):
            sealed = state.bid.dice if state.bid else None
            return Bid(look.known.question, back, moves.one("bid", rival=True), sealed)
        case "point" if moves.awaited:
            return _move_point(look)
    return None


def _learning(look: Look[State]) -> bool:
    return is_new_here(look, MOVES_TO_LEARN)


def _lead(look: Look[State], me: HeadView) -> Lead:
    known, crowded = look.known, len(me.plays) > ROOM_FOR_PLAYS
    buttons = tuple(
        PlayButton(
            name=(play.power or ("attack" if play.foes else "roll")).capitalize(),
            detail=_whom(known, play) if crowded else _dice(known, play),
            power=play.power,
            chance=play.chance,
            roll=roll,
        )
        for play in me.plays
        if play.verb == "roll" and (roll := look.moves.one("roll", power=play.power, foes=play.foes))
    )
    explain = (crowded or (_learning(look) and not known.rivals)) and me.power_chance is not None
    hint = f"{me.power.capitalize()} costs {PRICE} Psyche: {me.power_text}." if me.power and explain else ""
    return Lead(me.hue, crowded or known.rivals, buttons, hint)


def _whom(known: State, play: PlayView) -> str:
    return known.foes[play.foes[0]].name if len(play.foes) == 1 else "All at once"


def _dice(known: State, play: PlayView) -> str:
    at_most = "up to " if known.control == "bid" else ""
    cost = f", for {PRICE} Psyche" if play.power else ""
    return at_most + counted(play.dice, "die", "dice") + cost


def _move_point(look: Look[State]) -> MovePoint:
    dominate = f"At {EGO_TO_DOMINATE} you can Dominate"
    uses = {
        "psyche": "Dice for every roll",
        "ego": "Dice to win the lead" if look.known.control == "contested" else dominate,
    }
    return MovePoint(tuple((one, uses[one.value("score")]) for one in look.moves.all("move_point")))

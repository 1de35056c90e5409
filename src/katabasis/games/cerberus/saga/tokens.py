"""Keepsakes and scars in play. † Each has its say in one task or fight a night."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Footing
from katabasis.games.cerberus.saga.events import TokenFelt
from katabasis.games.cerberus.saga.plan import Token
from katabasis.games.cerberus.state import State

RULES = Rules[State]()


def _applies(s: State, token: Token) -> bool:
    trial = s.on_trial
    return trial is not None and token.rolls in ("any", trial.kind) and token.id not in s.journey.spent


def usable_keepsakes(s: State, head: str) -> list[Token]:
    """It helps only while its owner leads, which makes it an argument for the lead."""
    if not s.saga or head not in s.ballot.among or s.ballot.leader not in (None, head):
        return []
    return [one.token for one in s.saga.keepsakes if one.head == head and _applies(s, one.token)]


@RULES.add
def _use_keepsake(r: Ruling[State], seat: str, move: m.UseKeepsake) -> None:
    token = next(one for one in usable_keepsakes(r.state, seat) if one.id == move.keepsake)
    r.tell(EVERYONE, TokenFelt(token.id, Footing(token.name, token.dice, (seat,))))


def aching_scar(s: State) -> Token | None:
    """One at a time, at the first trial of its kind."""
    if not (s.saga and s.trial) or s.played or any(edge.scar for edge in s.trial.edges):
        return None
    return next((scar for scar in s.saga.scars if _applies(s, scar)), None)


def ache(r: Ruling[State]) -> None:
    scar = aching_scar(r.state)
    assert scar
    r.tell(EVERYONE, TokenFelt(scar.id, Footing(scar.name, -scar.dice, tuple(r.state.heads), scar=True)))

"""Folds for trials, their foes and their dice."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.folds.common import NO_QUESTION, anew, closed, setback
from katabasis.games.cerberus.pieces import Opponent
from katabasis.games.cerberus.state import PausedFight, State

MOST_ROLLS = 12
EGO_ROLLS = ("dominate", "roll-off", "contest")
FOLDS = Folds[State]()
FOLDS.only_told(e.RivalsPrevailed)


def _foe(s: State, foe: Opponent) -> State:
    return replace(s, foes={**s.foes, foe.key: foe})


@FOLDS.add
def _trial_set(s: State, event: e.TrialSet) -> State:
    # Not every head answers a mental attack, so the dice that led to it stay in view.
    rolls_read = s.rolls_read or event.kind != "mental"
    asked = {**NO_QUESTION, "trial": event}
    return anew(s, **asked, played=0, trials=s.trials + 1, earned=(), pulled=(), rolls_read=rolls_read)


@FOLDS.add
def _fight_paused(s: State, event: e.FightPaused) -> State:
    assert s.trial
    return replace(s, paused=PausedFight(s.trial, s.foes, s.played, s.pulled))


@FOLDS.add
def _fight_resumed(s: State, event: e.FightResumed) -> State:
    assert s.paused
    return anew(s, **{**NO_QUESTION, **vars(s.paused)}, paused=None, rolls=())


@FOLDS.add
def _foe_shown(s: State, event: e.FoeAppeared | e.FoeEdited) -> State:
    return _foe(s, event.foe)


@FOLDS.add
def _foe_numbered(s: State, event: e.FoeNumbered) -> State:
    return _foe(s, replace(s.foes[event.key], numbers=event.numbers))


@FOLDS.add
def _foe_struck(s: State, event: e.FoeStruck) -> State:
    return _foe(s, replace(s.foes[event.key], wounds=event.wounds, standing=event.standing))


@FOLDS.add
def _rolled(s: State, event: e.Rolled) -> State:
    unread = () if s.rolls_read else s.rolls[-MOST_ROLLS:]
    decided = s.passages_read or (s.trial is not None and s.trial.kind != "mental")
    if event.verdict != "draw" and event.kind not in EGO_ROLLS:
        s = replace(s, thrown=(*s.thrown, event), led=event.pools[event.acting].seat)
    return replace(s, rolls=(*unread, event), rolls_read=False, passages_read=decided)


@FOLDS.add
def _hidden_dice_shown(s: State, event: e.HiddenDiceShown) -> State:
    return replace(s, rolls=(*s.rolls[:-1], replace(s.rolls[-1], pools=event.pools)))


@FOLDS.add
def _trial_decided(s: State, event: e.TrialDecided) -> State:
    setbacks = setback(s) if event.result in ("lost", "beaten") else s.setbacks
    return anew(s, result=event.result, setbacks=setbacks, ballot=closed(s))

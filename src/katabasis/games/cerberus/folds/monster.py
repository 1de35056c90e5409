"""Folds for the monster's scores and powers."""

from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.folds.common import anew, closed, setback, without
from katabasis.games.cerberus.pieces import Head
from katabasis.games.cerberus.state import State

FOLDS = Folds[State]()


def _heads(s: State, head: str, **changes: Any) -> dict[str, Head]:
    return {**s.heads, head: replace(s.heads[head], **changes)}


@FOLDS.add
def _monster_woke(s: State, event: e.MonsterWoke) -> State:
    heads = {head.id: head for head in event.heads}
    unchosen = tuple(head.id for head in event.heads if not head.power)
    fields = {**vars(event), "heads": heads}
    return replace(s, **fields, full=event.stamina, unchosen=unchosen, free=event.story is None)


@FOLDS.add
def _power_chosen(s: State, event: e.PowerChosen) -> State:
    return replace(
        s, heads=_heads(s, event.head, power=event.power), unchosen=without(s.unchosen, event.head)
    )


@FOLDS.add
def _head_described(s: State, event: e.HeadDescribed) -> State:
    return replace(s, heads=_heads(s, event.head, about=event.about))


@FOLDS.add
def _dice_readied(s: State, event: e.DiceReadied) -> State:
    return replace(s, heads={key: replace(head, ready=event.ready[key]) for key, head in s.heads.items()})


@FOLDS.add
def _power_paid(s: State, event: e.PowerPaid) -> State:
    return replace(s, heads=_heads(s, event.head, psyche=event.psyche))


@FOLDS.add
def _point_owed(s: State, event: e.PointOwed) -> State:
    earned = (*s.earned, (event.power, event.subject)) if event.subject else s.earned
    rounds = s.rounds + bool(s.foes)
    return anew(s, owed=event, ballot=closed(s), played=s.played + 1, earned=earned, rounds=rounds)


@FOLDS.add
def _point_lapsed(s: State, event: e.PointLapsed) -> State:
    return anew(s, owed=None)


@FOLDS.add
def _score_changed(s: State, event: e.ScoreChanged) -> State:
    heads = _heads(s, event.head, **{str(event.score): event.value})
    return anew(s, heads=heads, owed=None) if event.why in ("gain", "loss") else replace(s, heads=heads)


@FOLDS.add
def _body_changed(s: State, event: e.BodyChanged) -> State:
    earned = () if event.why == "rest" else s.earned
    return replace(s, dynamic=event.dynamic, stamina=event.stamina, full=event.full, earned=earned)


@FOLDS.add
def _power_asked(s: State, event: e.PowerAsked) -> State:
    return replace(s, request=event.option)


@FOLDS.add
def _power_tried(s: State, event: e.PowerTried) -> State:
    return anew(
        s,
        tried=(*s.tried, event.option.subject or event.option.label),
        spent=(*s.spent, event.spends) if event.spends else s.spent,
        gaze=event if event.gazing else s.gaze,
        request=None,
        setbacks=setback(s) if event.setback else s.setbacks,
    )


@FOLDS.add
def _reading_drafted(s: State, event: e.ReadingDrafted) -> State:
    return replace(s, draft=event.reading)


@FOLDS.add
def _sight_answered(s: State, event: e.SightAnswered) -> State:
    return anew(s, gaze=None)


@FOLDS.add
def _seen(s: State, event: e.Seen) -> State:
    private = replace(event, told=False)
    others = [seen for seen in s.readings if seen not in (private, event)]
    return replace(s, readings=(*others, event), just_told=event.told)

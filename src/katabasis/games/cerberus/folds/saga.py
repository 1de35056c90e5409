"""Folds for a saga's nights, tracks, keepsakes and scars."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus.folds.common import NO_QUESTION, anew, with_saga
from katabasis.games.cerberus.rivals.pieces import Rivalry
from katabasis.games.cerberus.saga import events as e
from katabasis.games.cerberus.saga.pieces import Journey
from katabasis.games.cerberus.state import State

FOLDS = Folds[State]()

_LASTING = ("name", "called", "figure", "cap", "dynamic", "full", "book", "flags", "credits")


@FOLDS.add
def _saga_begun(s: State, event: e.SagaBegun) -> State:
    return replace(s, saga=Journey(**vars(event)))


@FOLDS.add
def _saga_planned(s: State, event: e.SagaPlanned) -> State:
    return with_saga(s, plan=event.plan)


@FOLDS.add
def _heart_dealt(s: State, event: e.HeartDealt) -> State:
    return with_saga(s, hearts={**s.journey.hearts, event.head: event.heart})


@FOLDS.add
def _night_begun(s: State, event: e.NightBegun) -> State:
    heads = {head.id: head for head in event.heads}
    return State(
        **{name: getattr(s, name) for name in _LASTING},
        story=s.journey.title,
        heads=heads,
        stamina=s.full,
        question=s.question + 1,
        rivals=True,
        last_night=s.passages,
        rivalry=Rivalry(treats=dict.fromkeys(heads, 0), pulls=dict.fromkeys(heads, 0)),
        saga=replace(s.journey, night=event.night, stage="errand", spent=()),
    )


@FOLDS.add
def _errands_offered(s: State, event: e.ErrandsOffered) -> State:
    return with_saga(s, offered=event.adventures)


@FOLDS.add
def _errand_taken(s: State, event: e.ErrandTaken) -> State:
    return with_saga(s, errands=(*s.journey.errands, event.adventure))


@FOLDS.add
def _tracks_moved(s: State, event: e.TracksMoved) -> State:
    return with_saga(s, loyalty=event.loyalty, longing=event.longing)


@FOLDS.add
def _night_ended(s: State, event: e.NightEnded) -> State:
    s = with_saga(s, past=(*s.journey.past, event.night), stage="kennel")
    return anew(s, **NO_QUESTION, owed=None, gaze=None, free=False)


@FOLDS.add
def _flags_kept(s: State, event: e.FlagsKept) -> State:
    credits = {flag: head for flag, head in event.flags.items() if head}
    return replace(s, flags=frozenset(event.flags), credits=credits)


@FOLDS.add
def _keepsakes_offered(s: State, event: e.KeepsakesOffered) -> State:
    return with_saga(s, on_offer=event.tokens, stage="keepsake")


@FOLDS.add
def _keepsake_taken(s: State, event: e.KeepsakeTaken) -> State:
    return anew(with_saga(s, keepsakes=(*s.journey.keepsakes, event.keepsake), on_offer=(), stage="kennel"))


@FOLDS.add
def _scar_left(s: State, event: e.ScarLeft) -> State:
    return with_saga(s, scars=(*s.journey.scars, event.token))


@FOLDS.add
def _token_felt(s: State, event: e.TokenFelt) -> State:
    assert s.trial
    trial = replace(s.trial, edges=(*s.trial.edges, event.edge))
    return replace(with_saga(s, spent=(*s.journey.spent, event.token)), trial=trial)

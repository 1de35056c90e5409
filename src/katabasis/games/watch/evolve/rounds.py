"""Folds for a round, from the call to its bones and points."""

from collections.abc import Mapping

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Showdown, Watch

folds = Folds[Watch]()


@folds.add
def _handed(watch: Watch, event: ev.CollarHanded) -> Watch:
    return replace(watch, collar=event.to, handed=True, waiting=(event.to,), question=watch.question + 1)


@folds.add
def _called(watch: Watch, event: ev.GoalCalled) -> Watch:
    return replace(
        watch,
        call=event.goal,
        told=(*watch.told, event.plan),
        stands=(*watch.stands, (event.seat, event.goal, watch.other_goal(event.goal))),
        phase="bid",
        waiting=watch.heads,
        question=watch.question + 1,
    )


@folds.add
def _sealed(watch: Watch, event: ev.BidSealed) -> Watch:
    return replace(watch, sealed={**watch.sealed, event.stake.seat: event.stake})


@folds.add
def _has_bid(watch: Watch, event: ev.HeadBid) -> Watch:
    return replace(watch, waiting=tuple([head for head in watch.waiting if head != event.seat]))


@folds.add
def _revealed(watch: Watch, event: ev.BidsRevealed) -> Watch:
    return replace(
        watch,
        shown=Showdown(watch.in_play, watch.collar, event.call, event.stakes, watch.rally),
        sealed={},
        psyche={**watch.psyche, **event.psyche},
        powers_used=(*watch.powers_used, *event.psyche),
    )


@folds.add
def _foreseen(watch: Watch, event: ev.SightUsed) -> Watch:
    shown = watch.showdown
    stakes = tuple(event.stake if stake.seat == event.stake.seat else stake for stake in shown.stakes)
    return replace(watch, shown=replace(shown, stakes=stakes))


@folds.add
def _challenged(watch: Watch, event: ev.ChallengesMade) -> Watch:
    rival = watch.other_goal(watch.call)
    return replace(
        watch,
        influence={**watch.influence, **event.influence},
        told=(*watch.told, event.plan),
        stands=(*watch.stands, *[(head, rival, watch.call) for head in event.influence]),
    )


@folds.add
def _asked(watch: Watch, event: ev.Asked) -> Watch:
    return replace(watch, phase=event.phase, waiting=(event.seat,), question=watch.question + 1)


@folds.add
def _contested(watch: Watch, event: ev.CollarContested) -> Watch:
    return replace(
        watch,
        shown=replace(watch.showdown, contest=event),
        collar=event.holder,
        ego={**watch.ego, **event.ego},
        dominates=watch.dominates + len(event.throws) - 1,
    )


@folds.add
def _rolled(watch: Watch, event: ev.RoundRolled) -> Watch:
    return replace(watch, shown=replace(watch.showdown, roll=event), rounds=watch.rounds + 1, said=())


def _with_bones(watch: Watch, goal: Goal, counts: Mapping[Head, int]) -> dict[Head, Mapping[Goal, int]]:
    return {**watch.bones, **{head: {**watch.bones[head], goal: count} for head, count in counts.items()}}


@folds.add
def _won(watch: Watch, event: ev.RoundWon) -> Watch:
    return replace(
        watch,
        shown=replace(watch.showdown, won=event),
        told=(*watch.told, event.telling),
        lost_running=0,
        cornered=False,
        foe_stamina=event.foe_stamina,
        bones=_with_bones(watch, event.goal, event.bones),
        collar=event.holder,
        owed=event.owed,
        phase="points",
        waiting=tuple(event.owed),
        question=watch.question + 1,
    )


@folds.add
def _fell(watch: Watch, event: ev.FinaleWon) -> Watch:
    bones = _with_bones(watch, event.goal, event.bones)
    return replace(watch, bones=bones, shown=replace(watch.showdown, ended=True))


@folds.add
def _lost(watch: Watch, event: ev.RoundLost) -> Watch:
    split = any(stake.goal != watch.call for stake in watch.showdown.stakes)
    return replace(
        watch,
        shown=replace(watch.showdown, lost=event),
        told=(*watch.told, event.telling),
        lost_running=watch.lost_running + 1,
        wounds=watch.wounds + 1,
        split_wounds=watch.split_wounds + split,
        stamina=event.stamina,
        owed={event.holder: -1},
        phase="points",
        waiting=(event.holder,),
        question=watch.question + 1,
    )


@folds.add
def _cornered(watch: Watch, event: ev.Cornered) -> Watch:
    psyche, ready = {**watch.psyche, **event.psyche}, {**watch.ready, **event.psyche}
    return replace(watch, cornered=True, psyche=psyche, ready=ready, powers_used=())


@folds.add
def _point_taken(watch: Watch, event: ev.PointTaken) -> Watch:
    owed = {head: change for head, change in watch.owed.items() if head != event.seat}
    if event.score == "ego":
        return replace(watch, ego={**watch.ego, event.seat: event.value}, owed=owed, waiting=tuple(owed))
    return replace(watch, psyche={**watch.psyche, event.seat: event.value}, owed=owed, waiting=tuple(owed))


@folds.add
def _breathed(watch: Watch, event: ev.Breathed) -> Watch:
    return replace(
        watch,
        ready={**watch.ready, **event.ready},
        handed=False,
        phase="call",
        waiting=(watch.collar,),
        question=watch.question + 1,
    )

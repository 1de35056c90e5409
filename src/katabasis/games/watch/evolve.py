"""Folding events into a Watch."""

from collections.abc import Callable, Mapping
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Showdown, Watch

LINES_KEPT = 3


def _began(watch: Watch, event: ev.WatchBegan) -> Watch:
    return replace(
        watch,
        heads=event.heads,
        narration=event.narration,
        full_stamina=event.stamina,
        stamina=event.stamina,
        psyche=dict.fromkeys(event.heads, event.psyche),
        ego=dict.fromkeys(event.heads, event.ego),
        influence=dict.fromkeys(event.heads, event.influence),
        ready=dict.fromkeys(event.heads, event.ready),
        bones={head: {"obey": 0, "spare": 0, "devour": 0, "defy": 0} for head in event.heads},
    )


def _scene_opened(watch: Watch, event: ev.SceneOpened) -> Watch:
    return replace(
        watch,
        introducer=event.introducer,
        collar=event.introducer,
        influence={**watch.influence, **event.influence},
        card=None,
        phase="introduce",
        waiting=(event.introducer,),
        question=watch.question + 1,
    )


def _drawn(watch: Watch, event: ev.MissionsDrawn) -> Watch:
    if watch.deck is None:
        return replace(watch, hand=event.missions)
    drawn = {mission.id for mission in event.missions}
    left = tuple(mission for mission in watch.deck.missions if mission.id not in drawn)
    return replace(watch, hand=event.missions, deck=replace(watch.deck, missions=left))


def _played(watch: Watch, card: Mission | Finale) -> Watch:
    stamina = card.foe.stamina if card.foe else 0
    return replace(watch, card=card, foe_stamina=stamina, hand=(), phase="call", question=watch.question + 1)


def _handed(watch: Watch, event: ev.CollarHanded) -> Watch:
    return replace(watch, collar=event.to, handed=True, waiting=(event.to,), question=watch.question + 1)


def _called(watch: Watch, event: ev.GoalCalled) -> Watch:
    return replace(
        watch,
        call=event.goal,
        stands=(*watch.stands, (event.seat, event.goal, watch.other_goal(event.goal))),
        phase="bid",
        waiting=watch.heads,
        question=watch.question + 1,
    )


def _has_bid(watch: Watch, event: ev.HeadBid) -> Watch:
    return replace(watch, waiting=tuple([head for head in watch.waiting if head != event.seat]))


def _revealed(watch: Watch, event: ev.BidsRevealed) -> Watch:
    return replace(
        watch,
        shown=Showdown(watch.in_play, watch.collar, event.call, event.stakes),
        sealed={},
        psyche={**watch.psyche, **event.psyche},
        powers_used=(*watch.powers_used, *event.psyche),
    )


def _foreseen(watch: Watch, event: ev.SightUsed) -> Watch:
    shown = watch.showdown
    stakes = tuple(event.stake if stake.seat == event.stake.seat else stake for stake in shown.stakes)
    return replace(watch, shown=replace(shown, stakes=stakes))


def _challenged(watch: Watch, event: ev.ChallengesMade) -> Watch:
    rival = watch.other_goal(watch.call)
    return replace(
        watch,
        influence={**watch.influence, **event.influence},
        stands=(*watch.stands, *[(head, rival, watch.call) for head in event.influence]),
    )


def _contested(watch: Watch, event: ev.CollarContested) -> Watch:
    return replace(
        watch,
        shown=replace(watch.showdown, contest=event),
        collar=event.holder,
        ego={**watch.ego, **event.ego},
        dominates=watch.dominates + len(event.throws) - 1,
    )


def _with_bones(watch: Watch, goal: Goal, counts: Mapping[Head, int]) -> dict[Head, Mapping[Goal, int]]:
    return {**watch.bones, **{head: {**watch.bones[head], goal: count} for head, count in counts.items()}}


def _won(watch: Watch, event: ev.RoundWon) -> Watch:
    return replace(
        watch,
        shown=replace(watch.showdown, won=event),
        foe_stamina=event.foe_stamina,
        bones=_with_bones(watch, event.goal, event.bones),
        collar=event.holder,
        owed=event.owed,
        phase="points",
        waiting=tuple(event.owed),
        question=watch.question + 1,
    )


def _lost(watch: Watch, event: ev.RoundLost) -> Watch:
    return replace(
        watch,
        shown=replace(watch.showdown, lost=event),
        stamina=event.stamina,
        owed={event.holder: -1},
        phase="points",
        waiting=(event.holder,),
        question=watch.question + 1,
    )


def _point_taken(watch: Watch, event: ev.PointTaken) -> Watch:
    owed = {head: change for head, change in watch.owed.items() if head != event.seat}
    if event.score == "ego":
        return replace(watch, ego={**watch.ego, event.seat: event.value}, owed=owed, waiting=tuple(owed))
    return replace(watch, psyche={**watch.psyche, event.seat: event.value}, owed=owed, waiting=tuple(owed))


def _breathed(watch: Watch, event: ev.Breathed) -> Watch:
    return replace(
        watch,
        ready={**watch.ready, **event.ready},
        handed=False,
        phase="call",
        waiting=(watch.collar,),
        question=watch.question + 1,
    )


def _scene_ended(watch: Watch, event: ev.SceneEnded) -> Watch:
    return replace(watch, piled=(*watch.piled, event.goal), shown=replace(watch.showdown, ended=True))


def _fell(watch: Watch, event: ev.FinaleWon) -> Watch:
    bones = _with_bones(watch, event.goal, event.bones)
    return replace(watch, bones=bones, shown=replace(watch.showdown, ended=True))


def _judged(watch: Watch, event: ev.OrderJudged) -> Watch:
    shown = replace(watch.showdown, verdict=event)
    return replace(watch, stamina=event.stamina, ego={**watch.ego, **event.ego}, shown=shown)


FOLDS: dict[type[Event], Callable[[Watch, Any], Watch]] = {
    ev.WatchBegan: _began,
    ev.DeckStacked: lambda watch, event: replace(watch, deck=event),
    ev.DesireDealt: lambda watch, event: replace(watch, desires={**watch.desires, event.seat: event.desire}),
    ev.ActOpened: lambda watch, event: replace(watch, act=event.act, order=event.order, powers_used=()),
    ev.SceneOpened: _scene_opened,
    ev.MissionsDrawn: _drawn,
    ev.MissionPlayed: lambda watch, event: _played(watch, event.mission),
    ev.FinaleBegan: lambda watch, event: _played(watch, event.finale),
    ev.CollarHanded: _handed,
    ev.GoalCalled: _called,
    ev.BidSealed: lambda watch, event: replace(watch, sealed={**watch.sealed, event.stake.seat: event.stake}),
    ev.HeadBid: _has_bid,
    ev.BidsRevealed: _revealed,
    ev.SightUsed: _foreseen,
    ev.ChallengesMade: _challenged,
    ev.Asked: lambda watch, event: replace(
        watch, phase=event.phase, waiting=(event.seat,), question=watch.question + 1
    ),
    ev.CollarContested: _contested,
    ev.RoundRolled: lambda watch, event: replace(
        watch, shown=replace(watch.showdown, roll=event), rounds=watch.rounds + 1, said=()
    ),
    ev.RoundWon: _won,
    ev.RoundLost: _lost,
    ev.PointTaken: _point_taken,
    ev.Breathed: _breathed,
    ev.SceneEnded: _scene_ended,
    ev.FinaleWon: _fell,
    ev.OrderJudged: _judged,
    ev.WatchEnded: lambda watch, event: replace(watch, end=event, phase="over", waiting=(), owed={}),
    ev.Narrated: lambda watch, event: replace(watch, said=(*watch.said, event)[-LINES_KEPT:]),
}


def evolve(watch: Watch, event: Event) -> Watch:
    return FOLDS[type(event)](watch, event)

"""Folds for the shape of the night."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch.state import Watch

LINES_KEPT = 3

folds = Folds[Watch]()


@folds.add
def _began(watch: Watch, event: ev.WatchBegan) -> Watch:
    return replace(
        watch,
        heads=event.heads,
        narration=event.narration,
        full_stamina=event.stamina,
        stamina=event.stamina,
        rally=event.rally,
        psyche=dict.fromkeys(event.heads, event.psyche),
        ego=dict.fromkeys(event.heads, event.ego),
        influence=dict.fromkeys(event.heads, event.influence),
        ready=dict.fromkeys(event.heads, event.ready),
        bones={head: {"obey": 0, "spare": 0, "devour": 0, "defy": 0} for head in event.heads},
    )


@folds.add
def _stacked(watch: Watch, event: ev.DeckStacked) -> Watch:
    return replace(watch, deck=event)


@folds.add
def _dealt(watch: Watch, event: ev.DesireDealt) -> Watch:
    return replace(watch, desires={**watch.desires, event.seat: event.desire})


@folds.add
def _act_opened(watch: Watch, event: ev.ActOpened) -> Watch:
    return replace(watch, act=event.act, order=event.order, powers_used=())


@folds.add
def _omen_seen(watch: Watch, event: ev.OmenSeen) -> Watch:
    return replace(watch, foretold=event.finale)


@folds.add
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


@folds.add
def _drawn(watch: Watch, event: ev.MissionsDrawn) -> Watch:
    if watch.deck is None:
        return replace(watch, hand=event.missions)
    drawn = {mission.id for mission in event.missions}
    left = tuple(mission for mission in watch.deck.missions if mission.id not in drawn)
    return replace(watch, hand=event.missions, deck=replace(watch.deck, missions=left))


@folds.add
def _played(watch: Watch, event: ev.MissionPlayed | ev.FinaleBegan) -> Watch:
    card = event.mission if isinstance(event, ev.MissionPlayed) else event.finale
    stamina = card.foe.stamina if card.foe else 0
    return replace(watch, card=card, foe_stamina=stamina, hand=(), phase="call", question=watch.question + 1)


@folds.add
def _scene_ended(watch: Watch, event: ev.SceneEnded) -> Watch:
    return replace(watch, piled=(*watch.piled, event.goal), shown=replace(watch.showdown, ended=True))


@folds.add
def _judged(watch: Watch, event: ev.OrderJudged) -> Watch:
    shown = replace(watch.showdown, verdict=event)
    return replace(watch, stamina=event.stamina, ego={**watch.ego, **event.ego}, shown=shown)


@folds.add
def _ended(watch: Watch, event: ev.WatchEnded) -> Watch:
    return replace(watch, end=event, phase="over", waiting=(), owed={})


@folds.add
def _narrated(watch: Watch, event: ev.Narrated) -> Watch:
    return replace(watch, said=(*watch.said, event)[-LINES_KEPT:])

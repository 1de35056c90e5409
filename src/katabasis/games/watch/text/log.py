"""Events in words, for the log and the chronicle."""

from collections.abc import Callable
from typing import Any

from katabasis.engine.events import Event
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import ACT_NAMES, Finale, Mission
from katabasis.games.watch.events import Stake
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.state import Watch, twist_of
from katabasis.games.watch.text.finale import omen, warning, why
from katabasis.games.watch.text.phrases import CORNERED, count, names, verdict, who_wins
from katabasis.games.watch.text.tellings import telling_of


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _stake(stake: Stake) -> str:
    power = f" with {POWERS[stake.seat].name}" if stake.power else ""
    claim = ", and claims the Collar" if stake.dominate else ""
    return f"{count(stake.dice, 'die', 'dice')} for {stake.goal.title()}{power}{claim}"


def _act_opened(event: ev.ActOpened) -> str:
    if not event.order:
        return "The Finale. Every power is fresh."
    scenes = count(event.order.scenes, "scene")
    return f"Hades’ Order: {event.order.text} End at least {scenes} of this act in Obey."


def _scene_opened(event: ev.SceneOpened) -> str:
    draws = f" and draws {count(event.drawn, 'mission')}" if event.drawn else ""
    return f"{event.introducer.title()} takes the Collar{draws}."


def _played(card: Mission | Finale) -> str:
    return _sentences(f"“{card.title}”: {card.scene}", twist_of(card).rule)


def _omen_seen(event: ev.OmenSeen) -> str:
    sign = omen(event.finale, event.act)
    return _sentences(sign and f"An omen: {sign}", warning(event.finale) if event.act == 1 else "")


def _called(event: ev.GoalCalled) -> str:
    return f"{event.seat.title()} calls {event.goal.title()}" + (f": “{event.plan}”" if event.plan else ".")


def _contested(event: ev.CollarContested) -> str:
    hits = ", ".join(f"{throw.seat.title()} {throw.hits}" for throw in event.throws)
    verb = "keeps" if event.holder == event.throws[0].seat else "seizes"
    costs = [f"{head.title()}’s Ego falls to {ego}." for head, ego in event.ego.items()]
    return _sentences(f"Dominate! Hits: {hits}. {event.holder.title()} {verb} the Collar.", *costs)


def _rolled(event: ev.RoundRolled) -> str:
    rivals = "" if event.rival_hits is None else f" to the other side’s {event.rival_hits}"
    return f"{event.goal.title()} rolls {count(event.hits, 'hit')}{rivals}, and needs {event.need}."


def _told(event: ev.RoundWon | ev.RoundLost) -> str:
    return f"{event.tellers[0].title()} tells it: {telling_of(event)}"


def _challenged(event: ev.ChallengesMade) -> str:
    retort, gain = ("retorts", "gains") if len(event.influence) == 1 else ("retort", "each gain")
    gained = f"{names(event.influence)} {gain} 1 Influence"
    return f"{gained}, and {retort}: “{event.plan}”" if event.plan else f"{gained}."


def _won(event: ev.RoundWon) -> str:
    take = "takes" if len(event.bones) == 1 else "each take"
    return _sentences(
        f"Won! {names(event.bones)} {take} {count(event.taken, event.goal.title() + ' bone')}.",
        f"The foe has {event.foe_stamina} Stamina left." if event.foe_stamina else "",
        f"The Collar passes to {event.holder.title()}." if len(event.owed) > 1 else "",
        _told(event),
    )


def _point(event: ev.PointTaken) -> str:
    verb = "rises" if event.change > 0 else "falls"
    return f"{event.seat.title()}’s {event.score.title()} {verb} to {event.value}." if event.change else ""


def _ended(watch: Watch, event: ev.WatchEnded) -> str:
    scores = [
        f"{head.title()} (“{desire.title}”) scores {event.scores[head]}."
        for head, desire in event.desires.items()
    ]
    # An ending that was undone is still quoted, and has no reason.
    ending, reason = event.ending, why(watch) if watch.end == event else ""
    return _sentences(f"{ending.title}.", ending.text, reason, *scores, f"{who_wins(event.winners)}.")


_LINES: dict[type[Event], Callable[[Any], str]] = {
    ev.WatchBegan: lambda e: f"{names(e.heads)} begin the long watch, with {e.stamina} Stamina between them.",
    ev.DesireDealt: lambda e: (
        f"Your secret Desire: {e.desire.title} ({', then '.join(map(str.title, e.desire.ranking))})."
    ),
    ev.ActOpened: _act_opened,
    ev.OmenSeen: _omen_seen,
    ev.SceneOpened: _scene_opened,
    ev.MissionPlayed: lambda e: _played(e.mission),
    ev.FinaleBegan: lambda e: _played(e.finale),
    ev.CollarHanded: lambda e: f"{e.seat.title()} hands the Collar to {e.to.title()}.",
    ev.GoalCalled: _called,
    ev.BidsRevealed: lambda e: " ".join(f"{one.seat.title()} bids {_stake(one)}." for one in e.stakes),
    ev.SightUsed: lambda e: (
        f"{e.stake.seat.title()} saw it coming, and {'changes to' if e.changed else 'keeps'} "
        f"{_stake(e.stake)}."
    ),
    ev.ChallengesMade: _challenged,
    ev.CollarContested: _contested,
    ev.RoundRolled: _rolled,
    ev.RoundWon: _won,
    ev.RoundLost: lambda e: f"Lost. The dog’s Stamina falls to {e.stamina}. {_told(e)}",
    ev.Cornered: lambda _: f"Cornered! {CORNERED}",
    ev.PointTaken: _point,
    ev.SceneEnded: lambda e: f"The scene ends in {e.goal.title() if e.goal else 'failure'}.",
    ev.FinaleWon: lambda e: f"Every head takes two more {e.goal.title()} bones.",
    ev.OrderJudged: lambda e: _sentences(e.telling, verdict(e)),
    ev.Narrated: lambda e: f"{e.seat.title()}: “{e.line}”",
}


def describe(watch: Watch, event: Event) -> str:
    if isinstance(event, ev.WatchEnded):
        return _ended(watch, event)
    line = _LINES.get(type(event))
    return line(event) if line else ""


def chapter(event: Event) -> str:
    return ACT_NAMES[event.act - 1] if isinstance(event, ev.ActOpened) else ""

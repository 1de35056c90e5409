"""A Watch in words: the labels of moves, the log, and the terminal's summary."""

from collections.abc import Callable, Iterable
from typing import Any

from katabasis.engine.events import Event
from katabasis.engine.moves import Move
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.cards import ACT_NAMES, Finale, Mission
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import POWER
from katabasis.games.watch.state import Watch


def names(heads: Iterable[str]) -> str:
    *first, last = [head.title() for head in heads] or ["Nobody"]
    return f"{', '.join(first)} and {last}" if first else last


def _count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def _lines(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def stat_line(watch: Watch, card: Mission | Finale) -> str:
    if card.foe:
        return f"{card.foe.name}, {card.foe}"
    assert card.trial
    return f"{card.trial.score.title()} trial, {_count(max(watch.opposition_of(card).fixed, 1), 'hit')}"


def _stake(stake: Stake) -> str:
    power = f" with {POWER[stake.seat]}" if stake.power else ""
    claim = ", and claims the Collar" if stake.dominate else ""
    return f"{_count(stake.dice, 'die', 'dice')} for {stake.goal.title()}{power}{claim}"


def _card_label(watch: Watch, move: moves.PlayMission) -> str:
    card = next(mission for mission in watch.hand if mission.id == move.mission)
    return f"Play “{card.title}” ({stat_line(watch, card)}; {' or '.join(map(str.title, card.aims))})"


def _side(watch: Watch, move: moves.Bid | moves.Foresee) -> str:
    return f"{'Back' if move.goal == watch.call else 'Challenge for'} {move.goal.title()}"


LABELS: dict[type[Move], Callable[[Watch, Head, Any], str]] = {
    moves.PlayMission: lambda watch, _, move: _card_label(watch, move),
    moves.HandOver: lambda _, __, move: f"Hand the Collar to {move.to.title()}",
    moves.Call: lambda watch, _, move: f"Call {move.goal.title()}: {watch.in_play.aims[move.goal].plan}",
    moves.Bid: lambda watch, head, move: _side(watch, move) + ("" if head in watch.waiting else " instead"),
    moves.Foresee: lambda watch, _, move: f"Sight: {_side(watch, move)}",
    moves.Dominate: lambda *_: "Roll Ego for the Collar",
    moves.Roll: lambda *_: "Roll the dice",
    moves.TakePoint: lambda watch, head, move: (
        f"{'Gain' if watch.owed[head] > 0 else 'Lose'} 1 {move.score.title()}"
    ),
    moves.ChooseEnding: lambda _, __, move: f"Go out into the world to {move.goal.title()}",
    moves.Narrate: lambda *_: "Tell a line of the story",
}


def _act_opened(event: ev.ActOpened) -> str:
    if not event.order:
        return "The Finale. Every power is fresh."
    scenes = _count(event.order.scenes, "scene")
    return f"Hades’ Order: {event.order.text} End at least {scenes} of this act in Obey."


def _scene_opened(event: ev.SceneOpened) -> str:
    draws = f" and draws {_count(event.drawn, 'mission')}" if event.drawn else ""
    return f"{event.introducer.title()} takes the Collar{draws}."


def _played(card: Mission | Finale) -> str:
    return f"“{card.title}”: {card.scene}"


def _contested(event: ev.CollarContested) -> str:
    hits = ", ".join(f"{throw.seat.title()} {throw.hits}" for throw in event.throws)
    verb = "keeps" if event.holder == event.throws[0].seat else "seizes"
    costs = [f"{head.title()}’s Ego falls to {ego}." for head, ego in event.ego.items()]
    return _lines(f"Dominate! Hits: {hits}. {event.holder.title()} {verb} the Collar.", *costs)


def _rolled(event: ev.RoundRolled) -> str:
    rivals = "" if event.rival_hits is None else f" to the other side’s {event.rival_hits}"
    return f"{event.goal.title()} rolls {_count(event.hits, 'hit')}{rivals}, and needs {event.need}."


def _told(event: ev.RoundWon | ev.RoundLost) -> str:
    return f"{event.tellers[0].title()} tells it: {event.telling}"


def _challenged(event: ev.ChallengesMade) -> str:
    retort, gain = ("retorts", "gains") if len(event.influence) == 1 else ("retort", "each gain")
    return f"{names(event.influence)} {gain} 1 Influence, and {retort}: “{event.plan}”"


def _won(event: ev.RoundWon) -> str:
    take = "takes" if len(event.bones) == 1 else "each take"
    return _lines(
        f"Won! {names(event.bones)} {take} {_count(event.taken, event.goal.title() + ' bone')}.",
        f"The foe has {event.foe_stamina} Stamina left." if event.foe_stamina else "",
        f"The Collar passes to {event.holder.title()}." if len(event.owed) > 1 else "",
        _told(event),
    )


def _point(event: ev.PointTaken) -> str:
    verb = "rises" if event.change > 0 else "falls"
    return f"{event.seat.title()}’s {event.score.title()} {verb} to {event.value}." if event.change else ""


def _judged(event: ev.OrderJudged) -> str:
    if event.met:
        return _lines(event.telling, f"The Order is met: Stamina is {event.stamina}.")
    return _lines(event.telling, "The Order is broken: every head gains 1 Ego.")


def _ended(event: ev.WatchEnded) -> str:
    scores = [
        f"{head.title()} (“{desire.title}”) scores {event.scores[head]}."
        for head, desire in event.desires.items()
    ]
    wins = f"{names(event.winners)} {'share the win' if len(event.winners) > 1 else 'wins'}."
    return _lines(f"{event.ending.title}.", event.ending.text, *scores, wins)


TELLINGS: dict[type[Event], Callable[[Any], str]] = {
    ev.WatchBegan: lambda e: f"{names(e.heads)} begin the long watch, with {e.stamina} Stamina between them.",
    ev.DesireDealt: lambda e: (
        f"Your secret Desire: {e.desire.title} ({', then '.join(map(str.title, e.desire.ranking))})."
    ),
    ev.ActOpened: _act_opened,
    ev.SceneOpened: _scene_opened,
    ev.MissionPlayed: lambda e: _played(e.mission),
    ev.FinaleBegan: lambda e: _played(e.finale),
    ev.CollarHanded: lambda e: f"{e.seat.title()} hands the Collar to {e.to.title()}.",
    ev.GoalCalled: lambda e: f"{e.seat.title()} calls {e.goal.title()}: “{e.plan}”",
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
    ev.PointTaken: _point,
    ev.SceneEnded: lambda e: f"The scene ends in {e.goal.title() if e.goal else 'failure'}.",
    ev.FinaleWon: lambda e: f"Every head takes two more {e.goal.title()} bones.",
    ev.OrderJudged: _judged,
    ev.WatchEnded: _ended,
    ev.Narrated: lambda e: f"{e.seat.title()}: “{e.line}”",
}


def chapter(event: Event) -> str:
    return ACT_NAMES[event.act - 1] if isinstance(event, ev.ActOpened) else ""


def situation(watch: Watch, seat: str) -> str:
    lines = [f"{ACT_NAMES[watch.act - 1]}. Stamina {watch.stamina} of {watch.full_stamina}."]
    if watch.order:
        lines[0] += f" Order: {watch.obeyed} of {watch.order.scenes} in Obey."
    for head in watch.heads:
        bones = ", ".join(f"{count} {goal.title()}" for goal, count in watch.bones[head].items() if count)
        lines.append(
            f"{head.title()}{' (Collar)' if head == watch.collar else ''}: Psyche {watch.psyche[head]}, "
            f"Ego {watch.ego[head]}, Influence {watch.influence[head]}, {watch.ready[head]} ready; "
            f"bones: {bones or 'none'}"
        )
        if head == seat:
            worth = watch.desires[head].worth
            lines[-1] += "; your Desire scores " + ", ".join(f"{g.title()} {n}" for g, n in worth.items())
    if watch.card and not watch.end:
        left = f", {watch.foe_stamina} Stamina left" if watch.card.foe else ""
        lines.append(f"{watch.card.title}: {stat_line(watch, watch.card)}{left}.")
        lines += [f"  {goal.title()}: {aim.plan}" for goal, aim in watch.card.aims.items()]
    return "\n".join(lines)

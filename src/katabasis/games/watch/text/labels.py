"""What options, moves and rolls are called."""

from collections.abc import Callable, Mapping
from typing import Any

from katabasis.engine.moves import Move
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Goal, Opponent
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import STAMINA
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count, stat_line

# Each choice of an option has a title, and a few words about it.
NARRATION = {
    "shared": ("Shared", "the Collar tells wins, the head to its left losses"),
    "dominant": ("Dominant", "always the Collar"),
    "loser": ("Loser", "a head on the side that did not count"),
    "domains": ("Domains", "one tells violence, one people, one the world"),
}
LEVELS = {
    "normal": ("Normal", f"{STAMINA['normal']} Stamina"),
    "gentle": ("Gentle", f"{STAMINA['gentle']} Stamina, for a first game"),
}


def choices(option: Mapping[str, tuple[str, str]]) -> list[tuple[str, str]]:
    return [(value, f"{title}: {about}") for value, (title, about) in option.items()]


def _card_label(watch: Watch, move: moves.PlayMission) -> str:
    card = next(mission for mission in watch.hand if mission.id == move.mission)
    return f"Play “{card.title}” ({stat_line(watch, card)}; {' or '.join(map(str.title, card.aims))})"


def side(watch: Watch, move: moves.Bid | moves.Foresee) -> str:
    return f"{'Back' if move.goal == watch.call else 'Challenge for'} {move.goal.title()}"


_LABELS: dict[type[Move], Callable[[Watch, Head, Any], str]] = {
    moves.PlayMission: lambda watch, _, move: _card_label(watch, move),
    moves.HandOver: lambda _, __, move: f"Hand the Collar to {move.to.title()}",
    moves.Call: lambda watch, _, move: f"Call {move.goal.title()}: {watch.in_play.aims[move.goal].plan}",
    moves.Bid: lambda watch, head, move: side(watch, move) + ("" if head in watch.waiting else " instead"),
    moves.Foresee: lambda watch, _, move: f"Sight: {side(watch, move)}",
    moves.Dominate: lambda *_: "Roll Ego for the Collar",
    moves.Roll: lambda *_: "Roll the dice",
    moves.TakePoint: lambda watch, head, move: (
        f"{'Gain' if watch.owed[head] > 0 else 'Lose'} 1 {move.score.title()}"
    ),
    moves.ChooseEnding: lambda _, __, move: f"Go out into the world to {move.goal.title()}",
    moves.Narrate: lambda *_: "Tell a line of the story",
}


def label(watch: Watch, head: Head, move: Move) -> str:
    return _LABELS[type(move)](watch, head, move)


def own_roll(head: Head, dice: int, target: int, goal: Goal | None) -> str:
    """With no goal, it is for the Collar."""
    purpose = f"for {goal.title()}" if goal else "of Ego"
    return f"{head.title()}’s {count(dice, 'die', 'dice')} {purpose}, against {target}"


def foes_roll(foe: Opponent) -> str:
    return f"{foe.name}: {foe.psyche} dice against {foe.dynamic}"

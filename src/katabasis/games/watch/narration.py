"""Whose turn it is to tell the story. Speaking aloud is enough, so none of this holds up play."""

from dataclasses import dataclass

from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Showdown, Watch

DOMAINS = ("the violence", "what people say and feel", "the world around")


@dataclass(frozen=True)
class Cue:
    """`line` is the card's own telling, for a bot to speak or a player to borrow."""

    seat: Head
    prompt: str
    line: str = ""


def cues(watch: Watch) -> list[Cue]:
    """For the scene on the table, or for the epilogue."""
    if watch.end:
        return [Cue(head, "Tell the epilogue: what becomes of the dog?") for head in watch.end.winners]
    if not watch.card:
        return []
    aims = watch.card.aims
    if watch.phase in ("sight", "dominate", "roll"):
        stakes = [stake for stake in watch.showdown.stakes if stake.goal != watch.call]
        return [Cue(stake.seat, "Retort: why is your way better?", aims[stake.goal].plan) for stake in stakes]
    fresh = not watch.shown or watch.shown.card.id != watch.card.id
    opening = [Cue(watch.introducer, "Set the scene: read the card, and add a smell.")] if fresh else []
    if watch.phase == "bid":
        return [*opening, Cue(watch.collar, "Give the plan, and say why.", aims[watch.call].plan)]
    return opening


def outcome_cues(watch: Watch) -> list[Cue]:
    """For the round that was last rolled."""
    shown = watch.shown
    result = shown and (shown.won or shown.lost)
    if not shown or not result:
        return []
    if not shown.won:
        what, line = "how it goes wrong", shown.card.loss
    elif shown.won.foe_stamina:
        what, line = "how the blow lands", ""
    else:
        what, line = "how it ends", shown.card.aims[shown.won.goal].win
    if watch.narration == "domains":
        tellers = (*watch.heads, result.holder)
        return [
            Cue(head, f"Tell {what}: {domain}.", "" if place else line)
            for place, (head, domain) in enumerate(zip(tellers, DOMAINS, strict=False))
        ]
    return [Cue(_teller(watch, shown, result.holder), f"Tell {what}.", line)]


def _teller(watch: Watch, shown: Showdown, collar: Head) -> Head:
    assert shown.roll
    outrolled = [stake.seat for stake in shown.stakes if stake.goal != shown.roll.goal]
    if watch.narration == "loser" and outrolled:
        return outrolled[0]
    return collar if shown.won or watch.narration == "dominant" else watch.left_of(collar)

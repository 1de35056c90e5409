"""Whose turn it is to tell the story. Speaking aloud is enough, so none of this holds up play."""

from dataclasses import dataclass

from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch

DOMAINS = ("the violence", "what people say and feel", "the world around")
# For a foe that is still standing, since a card tells only how its scene ends.
_BLOWS: dict[Goal, tuple[str, ...]] = {
    "obey": (
        "One more shove, and you can go and be told that you are good.",
        "A firm, lawful bite, just as you were taught.",
    ),
    "spare": (
        "Nearly there. You try wagging, in case it helps.",
        "You hold on without biting down, which is much harder.",
    ),
    "devour": (
        "Somebody has started to drool. It is all of you.",
        "You get a taste, and it only makes things worse.",
    ),
    "defy": (
        "There is a draught on your noses, and it smells of grass.",
        "You gain three stairs. Behind you, the calling gets louder.",
    ),
}


@dataclass(frozen=True)
class Cue:
    """`line` is the card's own telling, for a bot to speak or a player to borrow."""

    seat: Head
    prompt: str
    line: str = ""


def win_line(watch: Watch, goal: Goal, foe_stamina: int) -> str:
    if foe_stamina:
        return _BLOWS[goal][(foe_stamina - 1) % len(_BLOWS[goal])]
    return watch.in_play.aims[goal].win or "It all goes to plan, to everyone’s surprise."


def loss_line(card: Mission | Finale) -> str:
    return card.loss or "It goes badly, and each head knows whose fault that is."


def tellers(watch: Watch, counted: Goal, collar: Head, *, won: bool) -> tuple[Head, ...]:
    """Who tells the outcome of the round: one head, or one for each domain."""
    if watch.narration == "domains":
        # They pass left each act, so that all get a turn. Two heads leave the third to the Collar.
        first = watch.heads[(watch.act - 1) % len(watch.heads)]
        return (*watch.leftward(first), collar)[: len(DOMAINS)]
    outrolled = [stake.seat for stake in watch.showdown.stakes if stake.goal != counted]
    if watch.narration == "loser" and outrolled:
        return (outrolled[0],)
    return (collar if won or watch.narration == "dominant" else watch.left_of(collar),)


def cues(watch: Watch) -> list[Cue]:
    """For the scene on the table, or for the epilogue."""
    if watch.end:
        return [Cue(head, "Tell the epilogue: what becomes of the dog?") for head in watch.end.winners]
    if not watch.card:
        return []
    aims = watch.card.aims
    if watch.phase in ("sight", "dominate", "roll"):
        stakes = [stake for stake in watch.showdown.stakes if stake.goal != watch.call]
        retorts = [
            Cue(stake.seat, "Retort: why is your way better?", aims[stake.goal].plan) for stake in stakes
        ]
        if watch.card.foe and watch.narration in ("shared", "loser"):
            retorts.append(
                Cue(watch.left_of(watch.collar), f"Be the foe. {watch.card.foe.name}: any last words?")
            )
        return retorts
    fresh = not watch.shown or watch.shown.card.id != watch.card.id
    opening = [Cue(watch.introducer, "Set the scene: read the card, and add a smell.")] if fresh else []
    if watch.phase == "bid":
        return [*opening, Cue(watch.collar, "Give the plan, and say why.", aims[watch.call].plan)]
    return opening


def outcome_cues(watch: Watch) -> list[Cue]:
    """For the round that was last rolled."""
    shown = watch.shown
    if not shown or not (result := shown.won or shown.lost):
        return []
    what = "how it goes wrong"
    if shown.won:
        what = "how the blow lands" if shown.won.foe_stamina else "how it ends"
    if len(result.tellers) == 1:
        return [Cue(result.tellers[0], f"Tell {what}.", result.telling)]
    return [
        Cue(head, f"Tell {what}: {domain}.", "" if place else result.telling)
        for place, (head, domain) in enumerate(zip(result.tellers, DOMAINS, strict=True))
    ]

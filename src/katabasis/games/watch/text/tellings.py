"""How a round went, where its card does not say."""

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Goal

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


def telling_of(result: ev.RoundWon | ev.RoundLost) -> str:
    if result.telling:
        return result.telling
    if isinstance(result, ev.RoundLost):
        return "It goes badly, and each head knows whose fault that is."
    if result.foe_stamina:
        blows = _BLOWS[result.goal]
        return blows[(result.foe_stamina - 1) % len(blows)]
    return "It all goes to plan, to everyone’s surprise."

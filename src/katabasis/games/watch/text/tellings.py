"""How a round went, where its card does not say. Rounds take the lines in turn, so that they vary."""

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Goal

# A card tells only how its scene ends. These are for a foe with 1 Stamina left, and then for one with more.
_LATE_BLOWS: dict[Goal, tuple[str, ...]] = {
    "obey": (
        "One more shove, and you can go and be told that you are good.",
        "You glance round to see whether the master is watching. He is pretending not to.",
        "You growl the whole of the regulations, in parts.",
    ),
    "spare": (
        "Nearly there. You try wagging, in case it helps.",
        "You sit on the problem, gently, until it stops shouting.",
        "You try the eyes. You have more of them than most dogs.",
    ),
    "devour": (
        "Somebody has started to drool. It is all of you.",
        "The stomach has been told, and is clearing a space.",
        "There is already an argument about who gets the legs.",
    ),
    "defy": (
        "There is a draught on your noses, and it smells of grass.",
        "Somewhere above you is a bird. You have only ever met dead ones.",
        "The master has started to use your full name.",
    ),
}
_EARLY_BLOWS: dict[Goal, tuple[str, ...]] = {
    "obey": ("A firm, lawful bite, just as you were taught.", "You give the customary warning, afterwards."),
    "spare": (
        "You hold on without biting down, which is much harder.",
        "You use only the flat of the teeth.",
    ),
    "devour": ("You get a taste, and it only makes things worse.", "That was by way of a starter."),
    "defy": (
        "You gain three stairs. Behind you, the calling gets louder.",
        "You put one paw over the line. Nothing happens to it.",
    ),
}
_LOSSES = (
    "It goes badly, and each head knows whose fault that is.",
    "Every head ducks. Nobody has told the body.",
    "You go left and right, and meet the floor in the middle.",
    "There is a yelp. You look round to see who it was.",
    "The tail, which is a snake, asks to be left out of this.",
    "You get up again, in instalments.",
    "Some of the dead have started to take bets.",
)
_WINS = (
    "It all goes to plan, to everyone’s surprise.",
    "It works. Each head is modest about having done it alone.",
    "That is that. You turn round three times and sit down.",
)


def telling_of(result: ev.RoundWon | ev.RoundLost) -> str:
    if result.telling:
        return result.telling
    lines: tuple[str, ...] = _LOSSES
    if isinstance(result, ev.RoundWon):
        left = result.foe_stamina
        # Older saves do not number their rounds, and were told the first of each kind by turns.
        late = left == 1 if result.round else left % 2
        lines = (_LATE_BLOWS if late else _EARLY_BLOWS)[result.goal] if left else _WINS
    return lines[max(result.round - 1, 0) % len(lines)]

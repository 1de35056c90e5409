"""What a leading head may do with a roll, the dice on each side, and its chance."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from katabasis.games.cerberus.pieces import MUSE, Head, Numbers, Opponent, Option, Play
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.state import State
from katabasis.odds.combat import aims, target_of
from katabasis.odds.powers import POWERS, PRICE, Power, effect_of
from katabasis.odds.rolls import MIND, against_all, at_least, takeover

PLAIN = Play()


class Hand(NamedTuple):
    """Dice about to be rolled."""

    name: str
    seat: str
    side: Literal["head", "challenger", "backers", "rivals", "foe"]
    dice: int
    target: int
    hidden: bool = False


def plays_for(s: State, head: Head) -> list[Play]:
    """The plain plays come first, and breaking off last."""
    assert s.trial
    power = head.power if head.can_pay else None
    effect = effect_of(power)
    if s.trial.kind != "fight":
        helps = effect.helps == "all" or (effect.helps == "burning" and s.trial.flame)
        return [PLAIN, Play(power)] if helps else [PLAIN]
    fighting = tuple([foe.key for foe in s.fighting])
    singly = [*fighting, *(foe.key for foe in s.foes.values() if foe.standing == "cowed")]
    immune = [foe.key for foe in s.foes.values() if foe.terror == "immune"]
    plays = [
        Play(used, foes)
        for used in ((None, power) if power else (None,))
        for foes in aims(effect_of(used), singly, fighting, immune)
    ]
    return [*plays, Play(None, fighting, fleeing=True)]


def is_bid(s: State) -> bool:
    return s.control == "bid" and s.trial is not None and s.trial.kind != "mental"


def scaled(s: State, number: int, per_head: int) -> int:
    """Bid pools start large but never grow, so a number moves halfway to what suits this many heads."""
    fair = per_head * max(len(s.heads), 3)
    return ceil((number + fair) / 2) if is_bid(s) and not s.alone else number


def foe_dice(s: State, psyche: int) -> int:
    return scaled(s, psyche, 2)


def need_of(s: State) -> int:
    return scaled(s, s.trial.need, 1) if s.trial and s.trial.kind == "task" else 0


def target_for(s: State, play: Play) -> int:
    assert s.trial
    if s.trial.kind == "mental" or s.trial.against == "cunning":
        return MIND
    return s.stamina if s.trial.against == "stamina" else target_of(effect_of(play.power), s.dynamic)


def own_dice(head: Head, power: Power | None) -> int:
    """A power is paid for before it is rolled."""
    return max(1, head.psyche - PRICE) + POWERS[power].dice if power else head.psyche


def edge_for(s: State, head: str) -> int:
    return sum(edge.dice for edge in s.trial.edges if head in edge.heads) if s.trial else 0


def backed(s: State, leader: str, play: Play, backing: int) -> int:
    return max(1, backing + effect_of(play.power).dice + edge_for(s, leader))


def dice_for(s: State, head: Head, play: Play) -> int:
    """Under `bid`, the most that the head can hope for: every ready die behind it."""
    if not is_bid(s):
        return max(1, own_dice(head, play.power) + edge_for(s, head.id))
    return backed(s, head.id, play, head.in_hand + sum(one.in_hand for one in s.heads.values()))


def opposition(s: State, play: Play, unknown: Numbers | None = None) -> list[Hand] | None:
    """None if a foe's numbers are hidden, unless `unknown` stands in for them."""
    if s.trial and s.trial.kind == "mental":
        return [Hand("The attack", MUSE, "foe", s.trial.psyche, MIND)]
    hands = []
    for foe in map(s.foes.__getitem__, play.foes):
        if not (numbers := foe.numbers or unknown):
            return None
        hands.append(_foe_hand(s, foe, numbers, play))
    return hands


def _foe_hand(s: State, foe: Opponent, numbers: Numbers, play: Play) -> Hand:
    target = target_of(effect_of(play.power), numbers.dynamic)
    return Hand(foe.name, MUSE, "foe", foe_dice(s, numbers.psyche), target, foe.hidden)


def chance_of(
    s: State, head: Head, play: Play, unknown: Numbers | None = None, pulls: int = 0
) -> float | None:
    hands = opposition(s, play, unknown)
    if hands is None:
        return None
    against = tuple([(hand.dice, hand.target) for hand in hands])
    return chance(max(1, dice_for(s, head, play) - pulls), target_for(s, play), against, need_of(s))


@lru_cache(maxsize=8192)
def chance(dice: int, target: int, against: tuple[tuple[int, int], ...], need: int = 0) -> float:
    return float(against_all(dice, target, against) if against else at_least(dice, target, need))


def chance_of_option(s: State, option: Option) -> float | None:
    """None for an option that takes no roll."""
    if not (option.head and option.psyche):
        return None
    return chance(own_dice(s.heads[option.head], option.power), MIND, ((option.psyche, MIND),))


def is_usable(s: State, option: Option) -> bool:
    return not option.head or s.heads[option.head].can_pay


def has_the_ego(s: State, head: Head) -> bool:
    return head.ego >= EGO_TO_DOMINATE and s.control != "contested" and not s.alone


def may_dominate(s: State, head: Head) -> bool:
    ballot = s.ballot
    if not has_the_ego(s, head) or not ballot.open or ballot.locked or ballot.fought:
        return False
    if head.id in ballot.challengers or (head.id == ballot.leader and head.id not in ballot.asked):
        return False
    return s.choice.kind != "act" if s.choice else head.id in ballot.among


def chance_to_dominate(s: State, head: Head) -> float:
    others = tuple([other.ego for other in s.heads.values() if other is not head])
    return float(takeover(head.ego, others, wins_ties=s.rivals))

"""One head's whole fight with no powers, as an exact fraction. Internal."""

from collections import defaultdict
from fractions import Fraction
from math import prod

from katabasis.odds.rolls import duel


def lone_fight(psyche: int, ego: int, dynamic: int, stamina: int, foe: tuple[int, int, int]) -> Fraction:
    """The chance to win, adding each point won to Psyche and paying each loss from Ego while it can.

    Adding fractions spends nearly all its time reducing them. So every chance here is a whole share of one
    denominator that all ways through the fight divide, and the answer is reduced once.
    """
    foe_psyche, foe_dynamic, foe_stamina = foe
    spare_ego = min(ego, stamina) - 1
    visits = _most_visits(psyche, spare_ego, foe_stamina - 1, stamina - 1)
    rounds = {dice: duel(dice, dynamic, foe_psyche, foe_dynamic).as_integer_ratio() for dice in visits}
    whole: int = prod(rounds[dice][1] ** times for dice, times in visits.items())

    # After each number of losses: the share of fights that reach each Psyche with the wins so far.
    reached: list[defaultdict[int, int]] = [defaultdict(int) for _ in range(stamina + 1)]
    reached[0][psyche] = whole
    for _ in range(foe_stamina):
        after_win: list[defaultdict[int, int]] = [defaultdict(int) for _ in range(stamina + 1)]
        for losses in range(stamina):
            for dice, share in reached[losses].items():
                wins, decided = rounds[dice]
                won = share // decided * wins
                after_win[losses][dice + 1] = won
                reached[losses + 1][dice if losses < spare_ego else max(dice - 1, 1)] += share - won
        reached = after_win
    return Fraction(sum(sum(shares.values()) for shares in reached), whole)


def _most_visits(psyche: int, spare_ego: int, wins: int, losses: int) -> dict[int, int]:
    """The most rounds that a fight can play at each Psyche, given the wins and losses that do not end it."""
    falls = losses - spare_ego
    visits = {}
    for dice in range(max(psyche - falls, 1), psyche + wins + 1):
        wins_left, falls_left = wins - max(dice - psyche, 0), falls - max(psyche - dice, 0)
        returns = falls_left if dice == 1 else min(wins_left, falls_left)
        visits[dice] = 1 + returns + (spare_ego if dice >= psyche else 0)
    return visits

"""Other ways to answer `fight` and `best`, for the benchmark to run beside. They share no code with ours."""

from fractions import Fraction
from functools import cache
from math import comb

from icepool import Die, d10

WON, LOST = (0, 0, 1, 0), (0, 0, 0, 1)


def icepool_fight(psyche, ego, dynamic, stamina, foe, *, reducing=False) -> Fraction:
    """`Die.map` with a fixed `repeat`, or one round at a time with the weights reduced between rounds.

    Each round's die is worked out once, and finished fights fall into two outcomes.
    """
    foe_psyche, foe_dynamic, foe_stamina = foe
    theirs = foe_psyche @ (d10 <= foe_dynamic).simplify()

    @cache
    def weights(dice):
        margin = dice @ (d10 <= dynamic).simplify() - theirs
        decided = margin.sign().reroll([0], depth="inf").simplify()
        return decided.quantity(1), decided.quantity(-1)

    @cache
    def step(psyche, ego, stamina, foe_stamina):
        if not stamina or not foe_stamina:
            return psyche, ego, stamina, foe_stamina
        won = (psyche + 1, ego, stamina, foe_stamina - 1) if foe_stamina > 1 else WON
        lost = (*_poorer(psyche, ego)[0], stamina - 1, foe_stamina) if stamina > 1 else LOST
        return Die(dict(zip((won, lost), weights(psyche), strict=True)))

    state, rounds = Die([(psyche, ego, stamina, foe_stamina)]), stamina + foe_stamina - 1
    if not reducing:
        return state.map(step, star=True, repeat=rounds).probability(WON)
    for _ in range(rounds):
        state = state.map(step, star=True).simplify()
    return state.probability(WON)


def plain_best(heads, dynamic, stamina, foe) -> float:
    """A memoised search over every leader, flame or not, and both places for each point.

    It does know that the heads without flame are interchangeable.
    """
    foe_psyche, foe_dynamic, foe_stamina = foe

    @cache
    def round_chance(dice):
        pairs = [
            (hits - their_hits, ours * theirs)
            for hits, ours in enumerate(_binomial(dice, dynamic))
            for their_hits, theirs in enumerate(_binomial(foe_psyche, foe_dynamic))
        ]
        return sum(chance for lead, chance in pairs if lead > 0) / sum(
            chance for lead, chance in pairs if lead
        )

    def value(heads, stamina, foe_stamina):
        if not stamina or not foe_stamina:
            return float(not foe_stamina)
        return search((heads[0], *sorted(heads[1:])), stamina, foe_stamina)

    @cache
    def search(heads, stamina, foe_stamina):
        best = 0.0
        for leader, (psyche, ego) in enumerate(heads):
            before, after = heads[:leader], heads[leader + 1 :]
            choices = [(psyche, psyche)] + ([(psyche - 1, psyche + 2)] if not leader and psyche > 1 else [])
            for left, dice in choices:
                richer = (left + 1, ego), (left, ego + 1)
                won = max(value((*before, head, *after), stamina, foe_stamina - 1) for head in richer)
                lost = max(
                    value((*before, head, *after), stamina - 1, foe_stamina) for head in _poorer(left, ego)
                )
                chance = round_chance(dice)
                best = max(best, chance * won + (1 - chance) * lost)
        return best

    return value(tuple(heads), stamina, foe_stamina)


def _poorer(psyche, ego):
    """The scores that a loss may leave, paying from Ego first."""
    return [scores for scores in ((psyche, ego - 1), (psyche - 1, ego)) if min(scores)] or [(psyche, ego)]


def _binomial(dice, target):
    hit = target / 10
    return [comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits) for hits in range(dice + 1)]

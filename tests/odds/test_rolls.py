from fractions import Fraction
from itertools import product

import pytest

from katabasis import odds
from katabasis.odds import rolls
from tests.odds import brute

POOLS = list(product((0, 1, 2, 4), (0, 1, 4, 9, 10, 12)))


@pytest.mark.parametrize(("dice", "target"), POOLS)
def test_a_die_at_or_under_the_target_is_a_success(dice, target):
    counts = [sum(face <= target for face in faces) for faces in product(range(1, 11), repeat=dice)]
    assert rolls.spread(dice, target) == tuple(counts.count(hits) / len(counts) for hits in range(dice + 1))
    for need in range(dice + 2):
        assert rolls.at_least(dice, target, need) == Fraction(
            sum(hits >= need for hits in counts), len(counts)
        )


def test_a_duel_rolls_draws_again():
    for ours, theirs in product(POOLS, POOLS):
        assert rolls.duel(*ours, *theirs) == brute.wins(ours, theirs)


@pytest.mark.parametrize("foes", [((2, 7), (2, 7)), ((1, 4), (3, 4), (0, 4)), ((2, 10), (1, 9))])
def test_one_roll_against_several_wins_if_no_foe_beats_it(foes):
    for ours in POOLS:
        assert rolls.against_all(*ours, foes) == brute.wins(ours, *foes)


@pytest.mark.parametrize(("ego", "rivals"), [(5, (3, 3)), (5, (7,)), (1, (1, 2, 3)), (6, (1, 1, 1, 1, 2))])
def test_dominate_needs_strictly_the_most_successes(ego, rivals):
    falls = brute.together(*((dice, 4) for dice in (ego, *rivals)))
    assert odds.dominate(ego, rivals) == sum(
        chance for (hits, *others), chance in falls if hits > max(others)
    )


def test_a_lone_fight_matches_playing_out_every_round():
    for psyche, ego, stamina, foe_stamina in product((1, 2, 5), (1, 2, 4, 9), (1, 2, 4, 7), (1, 2, 5)):
        fight = psyche, ego, 5, stamina, (3, 7, foe_stamina)
        assert odds.fight(*fight) == brute.lone_fight(*fight)

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from katabasis import odds
from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.engine.refusal import Malformed
from katabasis.odds.fates import fated_by_level
from katabasis.odds.souls import Soul, hardening, survival
from tests.odds import brute

SOUL = Soul(attack=4, damage=DiceText(1, 6, 1), ac=13, dc=15)


def test_the_fate_check_keeps_the_highest_die_and_luck_counts_only_with_none_open():
    for level, luck, open_fates in product((1, 4, 9, 12), (-2, 0, 3), (0, 1, 2)):
        rolls = list(product(range(1, 11), repeat=open_fates + 1))
        fated = sum(max(faces) - (0 if open_fates else abs(luck)) <= level for faces in rolls)
        assert odds.fate(level, luck, open_fates) == Fraction(fated, len(rolls))


@pytest.mark.parametrize("luck", [-6, -1, 0, 2])
def test_a_second_six_counts_as_five_and_a_second_seven_as_eight(luck):
    totals = [min(max(one + other + luck, 2), 12) for one, other in product(range(1, 7), repeat=2)]

    def ending(chain):
        for place, row in enumerate(chain):
            if row not in (6, 7) or row in chain[:place]:
                return {6: 5, 7: 8}.get(row, row)
        return None

    rows = [ending(chain) for chain in product(totals, repeat=3)]
    for row in range(2, 13):
        assert odds.fate_row(luck, row) == Fraction(rows.count(row), len(rows))


def test_everyone_is_fated_by_level_ten_and_sooner_with_luck():
    assert fated_by_level(0)[3] == 1 - Fraction(8, 10) * Fraction(7, 10)
    assert fated_by_level(0)[9] < fated_by_level(0)[10] == fated_by_level(-2)[8] == 1
    assert fated_by_level(1, level=4, last=5) == {5: Fraction(6, 10)}


def test_death_hardens_on_either_scale():
    assert [hardening(wins) for wins in range(7)] == [0, 1, 1, 2, 3, 5, 8]
    assert [hardening(wins, "additive") for wins in range(7)] == [0, 1, 3, 6, 10, 15, 21]


@pytest.mark.parametrize("damage", ["1d8+3", "2d3", "1d4-2", "1d4-9", "d2+30"])
@pytest.mark.parametrize(("attack", "dc"), [(3, 14), (-20, 40), (40, 1)])
def test_death_matches_trying_every_die(damage, attack, dc):
    soul = Soul(attack, read_dice(damage), ac=14, dc=dc + 1)
    expected = sum(brute.survival(soul, sum(faces)) for faces in product(range(1, 9), repeat=2)) / Fraction(
        64
    )
    assert odds.death(level=1, attack=attack, damage=damage, dc=dc, wins=1) == expected
    assert survival(soul, DiceText(2, 8)) == pytest.approx(float(expected))


def test_level_zero_gives_death_one_hit_die():
    assert odds.death(0, 2, "d4", 12) == odds.death(1, 2, "d4", 12)


def test_a_soul_as_it_stands_matches_trying_every_die():
    for advantage, save_bonus, missing, rends in product((-1, 0, 1), (0, 3), (0, 1, 2, 3), (1, 2)):
        soul = replace(SOUL, advantage=advantage, save_bonus=save_bonus, missing=missing, rends=rends)
        assert survival(soul, 11) == pytest.approx(float(brute.survival(soul, 11)))


def test_a_death_twice_as_strong_has_double_the_hit_points():
    expected = sum(brute.survival(SOUL, 2 * face) for face in range(1, 7)) / 6
    assert survival(SOUL, DiceText(1, 6), times=2) == pytest.approx(float(expected))


def test_a_death_past_the_limit_is_refused():
    with pytest.raises(Malformed, match="5,000"):
        survival(SOUL, 5001)

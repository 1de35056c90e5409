import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from katabasis import odds
from katabasis.engine.refusal import Malformed
from katabasis.odds.advice import advise, quick_advice
from katabasis.odds.plays import Fight, Foe, Head
from katabasis.odds.search import Search
from tests.odds.brute import EveryChoice

CERBERUS = Head(3, 3, "flame"), Head(3, 3, "terror"), Head(3, 3, "sight")

small = st.integers(1, 3)
heads = st.builds(Head, small, small, st.sampled_from([None, "flame", "terror", "maul", "regrow", "sight"]))
foes = st.builds(Foe, small, st.integers(1, 9), small, st.booleans())


def fights(most_heads, most_foes):
    return st.builds(
        Fight,
        st.lists(heads, min_size=1, max_size=most_heads).map(tuple),
        st.integers(1, 9),
        small,
        st.lists(foes, min_size=1, max_size=most_foes).map(tuple),
        st.sampled_from([None, 3, 4]),
        st.just(3),
    )


@settings(derandomize=True, deadline=None, max_examples=120)
@given(fights(4, 1) | fights(2, 2))
def test_no_way_of_playing_beats_the_advice(fight):
    advice, every = advise(fight), EveryChoice(fight)
    best = every.value(*every.start)
    assert advice.chance == pytest.approx(best, rel=1e-9, abs=0)
    followed = every.worth(
        *every.start, advice.leader, advice.power, advice.targets, (advice.loss, advice.gain)
    )
    assert followed == pytest.approx(best, rel=1e-9, abs=0)


@pytest.mark.parametrize("power", ["flame", "terror", "maul"])
def test_a_pack_of_like_foes_is_fought_as_well_as_by_trying_every_target(power):
    pack = Foe(2, 5, 2, False), Foe(1, 8, 1), Foe(2, 5, 1, False), Foe(2, 5, 2, False)
    fight = Fight((Head(3, 2, power), Head(2, 1)), 5, 2, pack)
    advice, every = advise(fight), EveryChoice(fight)
    followed = every.worth(*every.start, advice.leader, advice.power, advice.targets)
    assert advice.chance == pytest.approx(every.value(*every.start)) == followed


def test_six_heads_alike_are_still_told_apart_from_other_parties():
    fight = Fight((Head(2, 1),) * 6, 5, 3, (Foe(2, 5, 2),))
    every = EveryChoice(fight)
    assert advise(fight).chance == pytest.approx(every.value(*every.start))


def test_one_head_with_no_power_does_best_as_in_a_lone_fight():
    advice = advise(Fight((Head(3, 3),), 5, 9, (Foe(4, 6, 9),)))
    assert advice.chance == pytest.approx(float(odds.fight(3, 3, 5, 9, (4, 6, 9))))


def test_terror_is_advised_against_a_sturdy_coward_but_not_an_immune_foe():
    coward = advise(Fight(CERBERUS, 5, 1, (Foe(3, 9, 6, immune=False),)))
    assert (coward.leader, coward.power) == (1, "terror")
    assert advise(Fight(CERBERUS, 5, 1, (Foe(3, 9, 6),))).power != "terror"


def test_flame_takes_on_every_foe_still_standing():
    advice = advise(Fight(CERBERUS, 5, 1, (Foe(2, 5, 1), Foe(2, 5, 0), Foe(2, 5, 1))))
    assert (advice.leader, advice.power, advice.targets) == (0, "flame", (0, 2))


def test_at_the_cap_the_point_goes_to_ego_and_then_nowhere():
    assert advise(Fight((Head(6, 3),), 5, 2, (Foe(2, 7, 2),), cap=6)).gain == "ego"
    assert advise(Fight((Head(6, 6),), 5, 2, (Foe(2, 7, 2),), cap=6)).gain is None


def test_a_table_gets_exact_advice_in_an_ordinary_fight():
    fight = Fight(CERBERUS, 5, 5, (Foe(4, 6, 4),))
    assert quick_advice(fight) == advise(fight)


def test_a_table_gets_advice_for_the_most_useful_heads_in_a_huge_fight():
    hydra = (*(Head(1 + place % 2, 2 + place, "maul") for place in range(5)), Head(9, 3, "maul"))
    advice = quick_advice(Fight(hydra, 4, 7, (Foe(4, 6, 12),)))
    assert (advice.leader, advice.exact) == (5, False)
    assert advice.chance >= advise(Fight(hydra[5:], 4, 7, (Foe(4, 6, 12),))).chance


@pytest.mark.parametrize(("stamina", "foe_stamina"), [(0, 2), (5, 0), (5, 9999)])
def test_a_table_gets_no_advice_when_the_fight_is_over_or_absurd(stamina, foe_stamina):
    assert quick_advice(Fight(CERBERUS, 5, stamina, (Foe(2, 7, foe_stamina),))) is None


def test_a_search_that_outgrows_its_estimate_stops():
    with pytest.raises(Malformed, match="100 positions"):
        Search(Fight(CERBERUS, 5, 5, (Foe(4, 6, 4),)), limit=100).openings()

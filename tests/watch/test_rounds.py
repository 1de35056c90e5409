from itertools import product

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.games.watch import events as ev
from katabasis.games.watch.chances import collar_chances, round_chances
from katabasis.games.watch.game import GAME
from katabasis.games.watch.state import Opposition
from tests.watch.night import Night, faces, foe, trial


def test_the_collar_is_handed_on_only_once_a_round():
    night = Night().play("ena", "hand_over", to="tria")
    assert night.waiting == ("tria",) and not night.offers("tria", "hand_over")
    night.win()
    assert [offer.move.to for offer in night.offers("tria", "hand_over")] == ["ena", "dio"]


@pytest.mark.parametrize(
    ("bids", "position"),
    [
        ({"ena": "devour 1"}, {}),
        ({"dio": "spare 1"}, {}),
        ({"dio": "obey 0"}, {}),
        ({"dio": "obey 3"}, {"ready": {"dio": 2}}),
        ({"dio": "obey 1 power"}, {"psyche": {"dio": 1}}),
        ({"dio": "obey 1 power"}, {"powers_used": ("dio",)}),
        ({"dio": "devour 1 dominate"}, {}),
        ({"dio": "obey 1 dominate"}, {"ego": {"dio": 6}}),
        ({"ena": "obey 1 dominate"}, {"ego": {"ena": 6}}),
    ],
)
def test_a_bid_outside_the_rules_is_refused(bids, position):
    with pytest.raises(Refusal):
        Night(**position).bid(**bids)


def test_a_bid_may_be_changed_until_the_last_is_in():
    night = Night().play("ena", "call", goal="obey")
    for head, goal in (("dio", "obey"), ("ena", "obey"), ("dio", "devour"), ("tria", "obey")):
        night.play(head, "bid", goal=goal, dice=1)
    assert [stake.goal for stake in night.shown.stakes] == ["obey", "devour", "obey"]
    assert night.influence == {"ena": 0, "dio": 1, "tria": 0} and not night.offers("dio", "bid")


def test_the_collars_bid_is_doubled_and_its_power_is_not():
    night = Night().bid(ena="obey 2 power", dio="obey 3").roll("1/7", "1/3", "0/1", "2/2")
    assert (night.foe_stamina, night.psyche["ena"], night.held("obey")) == (1, 2, [1, 1, 1])


@pytest.mark.parametrize(
    ("score", "stamina", "hits"), [("dynamic", 2, 3), ("stamina", 2, 1), ("stamina", 4, 2)]
)
def test_a_stamina_trial_rolls_against_what_is_left(score, stamina, hits):
    night = Night(trial(score=score), stamina=stamina).bid().play("ena", "roll", [2, 4, 5, 6])
    assert night.shown.roll.hits == hits


def test_the_two_sides_hits_are_not_added():
    night = Night(trial(3)).bid(dio="devour 2").roll("2/2", "2/2", "0/1")
    assert night.stamina == 4 and night.owed == {"ena": -1} and night.held("devour") == [0, 0, 0]


def test_a_tie_goes_to_the_challengers_and_their_biggest_bidder_takes_the_collar():
    night = Night().bid(dio="devour 1", tria="devour 2").roll("1/2", "1/1", "0/2", "0/2")
    assert (night.collar, night.owed, night.held("devour")) == ("tria", {"ena": -1, "tria": 1}, [0, 1, 1])
    night.play("tria", "take_point", score="psyche").play("ena", "take_point", score="ego")
    assert (night.psyche["tria"], night.ego["ena"], night.waiting) == (4, 3, ("tria",))


def test_equal_winning_bids_favour_the_holders_left_whatever_their_powers():
    night = Night(collar="dio", waiting=("dio",)).bid(ena="devour 1 power", tria="devour 1")
    assert night.roll("0/2", "0/1", "4/4", "0/2").collar == "tria"


def test_no_hits_never_wins():
    assert Night().bid().roll("0/2", "0/1", "0/1", "0/2").stamina == 4


@pytest.mark.parametrize(("heads", "need"), [(2, 1), (3, 2), (4, 3), (5, 4), (6, 5)])
def test_the_opposition_grows_with_the_heads(heads, need):
    pools = ["0/2", *["0/1"] * (heads - 1)]
    assert Night(trial(2), {"heads": heads}).bid().roll(*pools).shown.roll.need == need
    assert Night(foe(), {"heads": heads}).bid().roll(*pools, "2/2").shown.roll.need == need


@pytest.mark.parametrize(
    ("psyche", "ego", "hits", "after"),
    [
        (6, 4, 2, (6, 5)),
        (3, 6, 2, (4, 6)),
        (6, 6, 2, (6, 6)),
        (1, 4, 0, (1, 3)),
        (3, 1, 0, (2, 1)),
        (1, 1, 0, (1, 1)),
    ],
)
def test_a_point_is_not_asked_about_where_the_limits_leave_no_choice(psyche, ego, hits, after):
    night = Night(psyche={"ena": psyche}, ego={"ena": ego}).bid().roll(f"{hits}/2", "0/1", "0/1", "0/2")
    assert night.phase == "call" and (night.psyche["ena"], night.ego["ena"]) == after


def test_everyone_readies_two_up_to_its_psyche():
    night = Night(psyche={"tria": 6}).bid(ena="obey 3", dio="obey 1 power").roll("0/6", "0/3", "0/1", "0/2")
    assert night.settle().ready == {"ena": 2, "dio": 2, "tria": 4}


@pytest.mark.parametrize(
    ("card", "left", "bones"), [(foe(3), 1, 2), (foe(2), 0, 2), (foe(1), 0, 1), (trial(), 0, 1)]
)
def test_terror_deals_two_to_a_foe_that_has_two(card, left, bones):
    night = Night(card).bid(dio="obey 1 power").roll("2/2", "0/3", "0/1", *["0/2"] * bool(card.foe))
    assert (night.foe_stamina, night.held("obey")) == (left, [bones] * 3)


def test_terror_does_nothing_for_the_other_side():
    assert Night().bid(dio="devour 1 power").roll("2/2", "0/3", "0/1", "0/2").foe_stamina == 1


def test_terrors_do_not_stack():
    night = Night(foe(6), {"heads": 5}).bid(dio="obey 1 power", pente="obey 1 power")
    assert night.roll("2/2", "3/3", "0/1", "0/1", "3/3", "0/2").foe_stamina == 4


def test_sight_changes_sides_before_influence_is_given():
    night = Night().bid(tria="obey 1 power")
    night.play("tria", "foresee", goal="devour", dice=3, faces=())
    assert night.influence["tria"] == 1
    assert night.roll("0/2", "0/1", "5/5", "0/2").held("devour") == [0, 0, 1]
    assert (
        Night().bid(tria="devour 1 power").play("tria", "foresee", goal="obey", dice=1).influence["tria"] == 0
    )


def test_sights_go_leftward_and_the_leader_keeps_its_side():
    night = Night(options={"heads": 6}, collar="exi", waiting=("exi",)).bid(
        tria="obey 1 power", exi="obey 1 power"
    )
    assert [offer.move.goal for offer in night.offers("exi", "foresee")] == ["obey"]
    assert night.play("exi", "foresee", goal="obey", dice=2).waiting == ("tria",)


def test_a_head_that_dominates_has_no_second_thoughts():
    assert Night(ego={"tria": 5}).bid(tria="devour 1 power dominate").phase == "dominate"


@pytest.mark.parametrize(
    ("leader", "claimant", "holder", "ego"),
    [
        ([2, 5, 9, 10], [1, 4, 10, 10, 7], "dio", 3),
        ([1, 2, 9, 9], [3, 10, 6, 7, 8], "ena", 3),
        ([4, 9, 9, 9], [3, 5, 6, 7, 8], "ena", 5),
        ([4, 9, 9, 9], [10, 10, 10, 10, 10], "ena", 1),
    ],
)
def test_a_claimant_pays_for_being_outrolled_and_for_each_ten(leader, claimant, holder, ego):
    night = Night(ego={"dio": 5}).bid(dio="devour 1 dominate").play("dio", "dominate", leader + claimant)
    assert (night.collar, night.ego["dio"], night.ego["ena"]) == (holder, ego, 4)


def test_tied_claimants_favour_the_leaders_left_and_neither_is_outrolled():
    night = Night(ego={"dio": 5, "tria": 5}).bid(dio="devour 1 dominate", tria="devour 1 dominate")
    night.roll("1/4", "2/5", "2/5")
    assert (night.collar, night.ego["tria"], night.dominates) == ("dio", 5, 2)


def test_a_seized_collar_doubles_its_new_holder_and_loses_ties():
    night = Night(ego={"dio": 5}).bid(ena="obey 2", dio="devour 3 dominate").roll("0/4", "1/5")
    night.roll("2/2", "2/6", "0/1", "0/2")
    assert (night.held("obey"), night.collar, night.owed) == ([1, 0, 1], "ena", {"dio": -1, "ena": 1})


def test_the_chances_shown_are_those_of_the_rules():
    wins = {"obey": 0, "devour": 0}
    for hits in product((0, 1), repeat=7):
        night = Night(foe(psyche=2)).bid(dio="devour 2")
        shown = GAME.view(night.watch, "ena").chances.goals
        night.play("ena", "roll", faces(*(f"{hit}/1" for hit in hits)))
        if night.shown.won:
            wins[night.last(ev.RoundWon).goal] += 0.5**5 * 0.6 ** sum(hits[5:]) * 0.4 ** (2 - sum(hits[5:]))
    assert shown == pytest.approx(wins, abs=1e-4)
    assert round_chances(1, 0, 5, Opposition(-1)) == (0.5, 0)
    assert collar_chances((1, 1, 1)) == pytest.approx((0.4 + 0.6**3, 0.6 * 0.4, 0.36 * 0.4))

from collections import Counter
from random import Random

import pytest

from katabasis.engine.refusal import Refusal
from tests.cerberus.kennel import Dog, dice


def task(control="agree", **scores):
    dog = Dog(control=control).edit(**scores)
    dog.muse("set_task")
    return dog


def pick(dog, **picks):
    for head, leader in picks.items():
        dog.play(head, "pick", head=leader)


def test_a_new_task_waits_for_every_pick():
    dog = task()
    pick(dog, ena="dio", dio="dio")
    assert dog.waiting == {"tria"}
    pick(dog, tria="dio")
    assert (dog.waiting, dog.phase) == ({"dio"}, "roll")


def test_a_pick_can_change_until_the_dice_fall_and_the_others_are_asked_again():
    dog = task()
    dog.all_pick("dio")
    pick(dog, ena="ena")
    assert "roll" not in dog.verbs("dio")
    assert dog.waiting == {"dio", "tria"}


def test_a_split_is_settled_by_majority_when_any_head_calls_for_it():
    dog = task()
    pick(dog, ena="ena", dio="tria", tria="tria")
    assert dog.phase == "split"
    dog.play("ena", "settle")
    assert dog.waiting == {"tria"}


def test_without_a_majority_the_heads_named_roll_off_with_no_penalties():
    dog = task()
    pick(dog, ena="ena", dio="dio", tria="tria")
    dog.play("ena", "settle", dice=[1, 10, 10, 1, 10, 10, 10, 10, 10, *dice(0, 3), *dice(1, 3)])
    assert dog.waiting == {"dio"}
    assert {dog.scores(head) for head in dog.truth.heads} == {(3, 3)}


def test_dominate_needs_ego_five():
    assert "dominate" not in task(ena_ego=4).verbs("ena")
    assert "dominate" in task(ena_ego=5).verbs("ena")


@pytest.mark.parametrize(
    ("faces", "leader", "ego"),
    [
        ([1, 4, 10, 10, 7, 2, 5, 9, 6, 7, 8], "dio", 3),
        ([3, 10, 6, 7, 8, 1, 2, 9, 5, 6, 7], "ena", 3),
        ([3, 5, 6, 7, 8, 4, 9, 9, 5, 6, 7], "ena", 5),
        ([10, 10, 10, 10, 10, 1, 9, 9, 5, 6, 7], "ena", 1),
    ],
)
def test_ego_five_dominates_egos_three_and_three(faces, leader, ego):
    dog = task(dio_ego=5)
    pick(dog, ena="ena", tria="ena")
    dog.play("dio", "dominate", dice=faces)
    assert (dog.waiting, dog.scores("dio")[1]) == ({leader}, ego)
    assert not dog.verbs("dio") & {"dominate", "pick"}


def test_challengers_share_one_roll_and_roll_off_if_nobody_else_is_left():
    dog = Dog(monster="orthrus").edit(ena_ego=5, dio_ego=5)
    dog.muse("set_task")
    dog.play("ena", "dominate")
    dog.play("dio", "dominate", dice=[1, 10, 9, 9, 9, *dice(1, 5), *dice(1, 4), *dice(0, 5)])
    assert (dog.waiting, dog.scores("ena"), dog.scores("dio")) == ({"ena"}, (3, 4), (3, 5))


def test_later_rounds_wait_only_for_the_leader_and_heads_that_could_dominate():
    dog = Dog().edit(tria_ego=5).foe(1, 5, 9)
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(1, 3) + dice(0, 1))
    dog.play("ena", "move_point", score="psyche")
    assert dog.waiting == {"tria"}
    pick(dog, tria="ena")
    assert dog.waiting == {"ena"}


def test_a_seized_lead_lasts_one_round():
    dog = Dog().edit(tria_ego=5).foe(1, 5, 9)
    pick(dog, ena="ena", dio="ena")
    dog.play("tria", "dominate", dice=dice(1, 5) + dice(0, 6))
    dog.play("tria", "roll", dice=dice(1, 3) + dice(0, 1))
    dog.play("tria", "move_point", score="psyche")
    pick(dog, tria="ena")
    assert dog.waiting == {"ena"}


@pytest.mark.parametrize("control", ["agree", "contested"])
def test_a_round_takes_the_leader_three_taps_and_any_other_head_one(control):
    dog, rng = Dog(control=control).edit(stamina=30, dio_ego=6).foe(3, 5, 30), Random(1)
    for played in range(12):
        taps = Counter()
        while dog.truth.played == played or dog.truth.owed:
            head = rng.choice(dog.truth.waiting)
            taps[head] += 1
            leader = head if dog.phase == "roll" else dog.truth.owed.head if dog.truth.owed else None
            dog.post(head, next(offer for offer in dog.offers(head) if offer.awaited).wire())
        assert taps.pop(leader) <= 3
        assert max(taps.values(), default=0) <= 1


def test_one_head_needs_no_pick():
    dog = Dog(monster="python")
    dog.muse("set_task")
    assert dog.phase == "roll"


def test_a_simple_act_needs_every_consent():
    dog = Dog()
    dog.play("ena", "propose", act="Chase the ferry")
    dog.play("dio", "vote", option=1)
    dog.play("tria", "vote", option=2)
    assert "Not every head consents" in dog.log()
    dog.play("ena", "propose", act="Have a nap")
    dog.play("dio", "vote", option=1)
    dog.play("tria", "vote", option=1)
    assert dog.log().endswith("Agreed: Have a nap.")


def test_contested_heads_roll_ego_before_every_round_with_no_gate_or_penalty():
    dog = Dog(control="contested").edit(ena_ego=5).foe(1, 5, 9)
    assert not dog.verbs("ena") & {"pick", "dominate"}
    dog.play("ena", "contend")
    dog.play("dio", "contend")
    dog.play("tria", "contend", dice=[10] * 5 + dice(0, 3) + dice(1, 3))
    dog.play("tria", "roll", dice=dice(1, 3) + dice(0, 1))
    dog.play("tria", "move_point", score="psyche", dice=dice(0, 5) + dice(1, 3) + dice(0, 3))
    assert (dog.waiting, dog.scores("ena")) == ({"dio"}, (3, 5))
    assert [roll.kind for roll in dog.view("").rolls] == ["round", "contest"]


def test_a_contested_tria_may_have_to_watch():
    dog = Dog("errand", control="contested")
    dog.all_vote("Read the shade", dice=dice(1, 3) + dice(0, 6))
    assert "Read the shade" not in dog.labels()
    assert (dog.scores("tria"), dog.truth.readings) == ((3, 3), ())


def test_a_mental_defence_is_never_contested_or_bid_for():
    for control in ("contested", "bid"):
        dog = Dog(control=control).edit(dio_psyche=4)
        dog.muse("attack_mind", psyche=1)
        dog.play("dio", "roll", dice=dice(1, 4) + dice(0, 1))
        assert dog.truth.result == "won"


def bidding():
    dog = Dog(control="bid")
    dog.muse("set_task", flame=True)
    dog.all_pick("ena")
    dog.play("ena", "roll", power="flame")
    return dog


def test_the_leaders_bid_counts_double_but_not_its_power():
    dog = bidding()
    dog.play("ena", "bid", dice=())
    dog.post("dio", {**dog.offers("dio", "bid")[0].wire(), "dice": 3})
    dog.post("tria", {**dog.offers("tria", "bid")[0].wire(), "dice": 1})
    assert len(dog.truth.rolls[-1].pools[0].faces) == 2 * 2 + 3 + 1 + 3
    assert [head.ready for head in dog.view("").heads] == [2, 2, 3]


def test_rivals_win_a_tie_and_the_leader_takes_the_loss():
    dog = bidding()
    assert [offer.move.rival for offer in dog.offers("ena", "bid")] == [False]
    dog.play("ena", "bid")
    dog.play("dio", "bid", rival=True, goal="Eat it")
    dog.play("tria", "bid", rival=True, dice=dice(3, 7) + dice(3, 4))
    assert (dog.truth.result, dog.truth.owed.gain) == ("won", False)
    assert "The rivals have their way: Eat it." in dog.log()


@pytest.mark.parametrize("count", [0, 4])
def test_a_bid_is_at_least_one_and_at_most_the_ready_dice(count):
    dog = bidding()
    with pytest.raises(Refusal, match="from 1 to 3"):
        dog.post("dio", {**dog.offers("dio", "bid")[0].wire(), "dice": count})


@pytest.mark.parametrize(("psyche", "rolled"), [(2, 4), (5, 6), (8, 7)])
def test_bidding_moves_a_foes_dice_halfway_to_twice_the_heads(psyche, rolled):
    dog = Dog(control="bid").foe(psyche, 5, 1)
    dog.all_pick("ena")
    dog.run_bots("muse")
    assert len(dog.truth.rolls[-1].pools[-1].faces) == rolled


@pytest.mark.parametrize(
    ("options", "needs"),
    [
        ({}, [2, 3, 4]),
        ({"monster": "orthrus"}, [2, 3, 4]),
        ({"monster": "hydra", "heads": 6}, [4, 4, 5]),
        ({"monster": "python"}, [1, 2, 4]),
    ],
)
def test_bidding_moves_a_need_halfway_to_the_number_of_heads(options, needs):
    dog = Dog(control="bid", **options)
    dog.run_bots("muse")
    for asked, need in zip((1, 2, 4), needs, strict=True):
        dog.muse("set_task", need=asked)
        assert dog.view("").trial.need == need

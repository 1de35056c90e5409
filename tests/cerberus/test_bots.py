from statistics import median

import pytest

from katabasis.bots import kinds_for
from tests.cerberus.kennel import Dog


def test_bots_back_a_lone_human_and_follow_a_change_of_mind():
    dog = Dog()
    dog.muse("set_task")
    for leader in ("tria", "dio"):
        dog.play("tria", "pick", head=leader)
        while dog.phase == "pick":
            next(dog.bot_turns("tria"))
        assert dog.truth.ballot.leader == leader


def test_bots_stand_by_their_tempers_at_a_quarrel():
    dog = Dog("errand")
    dog.play("dio", "vote", option=3)
    dog.run_bots("dio")
    assert dog.truth.ballot.picks == {"ena": "2", "dio": "3", "tria": "1"}


def test_a_bot_seer_tells_a_human_what_it_sees():
    dog = Dog("errand")
    dog.play("ena", "vote", option=dog.labels().index("Read the shade") + 1)
    dog.run_bots("ena")
    assert dog.view("ena").readings[0].vision == "VISION"


def test_bots_have_the_seer_read_people():
    dog = Dog("errand")
    dog.run_bots()
    assert dog.truth.readings[0].subject == "the shade"


def test_bots_accuse_by_the_clues():
    assert {Dog("theft", seed).run_bots().ending for seed in range(12)} == {"Caught"}


@pytest.mark.parametrize("kind", kinds_for("cerberus"))
@pytest.mark.parametrize("control", ["agree", "contested", "bid"])
def test_every_kind_finishes_a_game(kind, control):
    for monster in ("cerberus", "hydra", "python"):
        for adventure in ("errand", "none"):
            assert Dog(adventure, monster=monster, control=control).run_bots(kind=kind)


def test_in_the_median_game_a_bot_tries_to_dominate():
    assert median(Dog("typhon", seed).run_bots().tallies["dominates"] for seed in range(25)) >= 1


@pytest.mark.parametrize("human", ["ena", "dio", "tria"])
def test_beside_a_lone_human_a_bot_tries_to_dominate_too_but_only_at_a_quarrel(human):
    tries = []
    for seed in range(9):
        dog = Dog("typhon", seed)
        while not dog.table.over:
            for _ in dog.bot_turns(human):
                assert not dog.truth.ballot.challengers or dog.truth.page.quarrel
            meek = [one for one in dog.offers(human) if one.awaited and one.move.verb != "dominate"]
            if meek:
                dog.post(human, dog.luck.rng.choice(meek).wire())
        tries.append(len(dog.truth.challenges))
    assert median(tries) >= 1


def test_under_bid_a_united_dog_does_better_than_under_agree_and_a_split_one_worse():
    def setbacks(control, kind):
        return sum(len(Dog(seed=seed, control=control).run_bots(kind=kind).setbacks) for seed in range(20))

    assert setbacks("bid", "team") < setbacks("agree", "team") < setbacks("bid", "rival")


def test_a_proud_bot_does_not_dominate_when_only_one_way_is_open():
    dog = Dog("lane")
    dog.edit(ena_ego=6, dio_psyche=1)
    assert dog.run_bots(kind="selfish").tallies["dominates"] == 0

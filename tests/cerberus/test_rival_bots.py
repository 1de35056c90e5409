"""Bots under Rivals: what they want, remember, hear and say."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from katabasis.bots import Question, bot_for, kinds_for
from katabasis.bots.cerberus.rivals.reasons import Reason
from katabasis.bots.cerberus.rivals.remarks import lines
from katabasis.engine.frozen import replace
from katabasis.games.cerberus.offers.rivals import LONGEST_REMARK
from katabasis.games.cerberus.story.adventure import Temper
from tests.cerberus.kennel import Dog
from tests.cerberus.test_rivals import Rivals

EAT = 1


def asked(dog, seat, seed=0, humans=("muse",), **rivalry):
    known = dog.table.known(seat)
    known = replace(known, rivalry=replace(known.rivalry, **rivalry))
    offers = [offer for offer in dog.offers(seat) if offer.awaited]
    return bot_for("cerberus")(Question(known, seat, offers, frozenset(humans), Random(seed)))


def larder(glutton):
    """The cake feeds this head. Every head's Wish is to eat it, until `unwishing` takes that away."""
    tables = (Rivals("larder", seed) for seed in range(99))
    return next(dog for dog in tables if dog.truth.rivalry.secrets[glutton].craving == "food")


def unwishing(dog, seat):
    return {"marks": {seat: tuple(replace(mark, wish=None) for mark in dog.truth.rivalry.marks[seat])}}


def read_the_cook(dog, aloud):
    option = dog.labels().index("Read the cook") + 1
    dog.play("ena", "vote", option=option)
    dog.play("dio", "vote", option=option)
    dog.play("tria", "vote", option=option, aloud=aloud)
    while dog.phase != "vote":
        next(dog.bot_turns())


def is_for(reason, says):
    return any(says.startswith(line.partition("{}")[0]) for own in lines()[reason].values() for line in own)


@pytest.mark.parametrize("kind", kinds_for("cerberus"))
def test_every_kind_finishes_a_game_and_can_talk_through_it(kind):
    for monster, adventure in (("cerberus", "larder"), ("hydra", "none"), ("orthrus", "errand")):
        dog = Rivals(adventure, monster=monster)
        assert dog.run_bots("watcher", kind=kind)


def test_bots_accuse_by_the_clues():
    assert {Rivals("theft", seed).run_bots().ending for seed in range(8)} == {"Caught"}


def test_a_told_reading_turns_a_bot_from_a_trap_and_it_says_why():
    dog = larder("ena")
    read_the_cook(dog, aloud=True)
    dog.play("ena", "vote", option=EAT)
    for seed in range(10):
        vote = asked(dog, "dio", seed, ["ena"], **unwishing(dog, "dio"))
        assert vote.option != EAT and is_for("shun", vote.says)


def test_a_bot_that_walks_into_a_trap_wants_it_and_says_so():
    dog = larder("ena")
    read_the_cook(dog, aloud=True)
    vote = asked(dog, "ena")
    assert vote.option == EAT and vote.says in lines()["tempted"]["hot"]


def test_a_private_warning_is_shared_and_those_it_tells_against_are_asked_again():
    dog = larder("ena")
    read_the_cook(dog, aloud=False)
    dog.play("ena", "vote", option=EAT)
    dog.play("dio", "vote", option=2)
    assert "It smells of poppies" not in repr(dog.view("ena"))
    assert asked(dog, "tria").warn
    dog.play("tria", "vote", option=2, warn=True)
    assert dog.waiting == {"ena"}
    assert "Tria tells the others: It smells of poppies." in dog.log("ena")
    assert [one.text for one in dog.table.known("ena").rivalry.marks["ena"][0].inklings] == [
        "It smells of poppies."
    ]


def test_nobody_is_kept_waiting_for_a_last_word_against_a_reading():
    dog = larder("ena").edit(ena_ego=5)
    dog.play("ena", "vote", option=EAT)
    for head in ("dio", "tria"):
        dog.play(head, "vote", option=dog.labels().index("Read the cook") + 1)
    assert dog.truth.gaze


@pytest.mark.parametrize("tally", ["pulls", "treats"])
def test_the_best_head_is_passed_over_if_it_pulls_far_more_or_is_far_ahead(tally):
    dog = Rivals().edit(ena_psyche=5, dio_psyche=4, tria_psyche=4)
    dog.muse("set_task", need=3)
    assert asked(dog, "dio").head == "ena"
    assert asked(dog, "dio", **{tally: {"ena": 6, "dio": 0, "tria": 0}}).head != "ena"


def test_a_bot_takes_a_treat_for_a_lead_that_it_hardly_minds_about():
    dog = Rivals().task()
    dog.muse("award_treats", head="ena")
    dog.picks(ena="ena", dio="tria", tria="tria")
    dog.play("ena", "bribe", head="dio")
    pick = asked(dog, "dio")
    assert pick.head == "ena" and is_for("bought", pick.says)


def test_what_a_bot_says_with_a_pick_is_the_same_whether_or_not_it_pulls():
    dog = Rivals().task(ena_psyche=5)
    picks = [asked(dog, "dio", seed) for seed in range(400)]
    said = [{pick.says for pick in picks if pick.pull is pulling} for pulling in (True, False)]
    assert said[0] & said[1] - {None}
    assert not [
        line for voices in lines().values() for own in voices.values() for line in own if "pull" in line
    ]


def test_every_reason_has_lines_for_every_temper_that_fit_and_are_not_shared():
    assert set(lines()) == set(get_args(Reason))
    assert all(len(lines()[why][temper]) > 1 for why, temper in product(lines(), get_args(Temper)))
    every = [line for voices in lines().values() for own in voices.values() for line in own]
    assert len(set(every)) == len(every) and max(map(len, every)) < LONGEST_REMARK / 2


def test_a_lone_person_is_argued_with_and_bribed_yet_gets_a_fair_share():
    leads, log = [], ""
    for seed, person in enumerate(("ena", "dio", "tria") * 2):
        dog = Dog("typhon", seed, rules="rivals")
        while not dog.table.over:
            dog.run_bots(person)
            if meek := [one for one in dog.offers(person) if one.awaited and one.move.verb != "dominate"]:
                dog.post(person, dog.luck.rng.choice(meek).wire())
        leads.append(dog.truth.leads(person) / len(dog.truth.thrown))
        log += dog.log(person).replace(f"offers {person.title()} a treat", "offers you a treat")
    assert 0.2 < sum(leads) / len(leads) < 0.5
    assert "offers you a treat" in log and "By majority" in log

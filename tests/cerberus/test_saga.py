"""The rules of a saga, on a small one from a pack."""

from functools import cache
from pathlib import Path

import pytest

from katabasis.content import library_with
from katabasis.content.packs import Pack
from tests.cerberus.kennel import Dog, dice
from tests.cerberus.test_rivals import LARDER

POST = Pack.from_file(Path(__file__).with_name("saga.toml"))


@cache
def post():
    return library_with([LARDER, POST])


def first_night(way, seed=0):
    dog = Dog("", seed, post(), saga="post")
    dog.all_vote("Fetch the post")
    dog.muse("award_treats", head="dio", treats=9)
    dog.muse("award_treats", head="ena", treats=3)
    dog.all_vote(way)
    dog.muse()
    return dog


def test_an_errand_and_a_marked_choice_say_what_they_do_to_the_tracks_and_do_it_once():
    dog = Dog("", 0, post(), saga="post")
    assert {(x.label, x.loyalty, x.longing) for x in dog.truth.choice.options} == {
        ("Fetch the post", 1, 0),
        ("The larder", 0, 1),
    }
    dog.all_vote("Fetch the post")
    assert [option.loyalty for option in dog.truth.choice.options] == [2, 0]
    assert first_night("Bring it").view("").saga.loyalty == 3


def test_the_best_head_takes_a_keepsake_and_the_table_rests_at_the_kennel():
    dog = first_night("Bring it")
    assert (dog.phase, dog.waiting, dog.table.over) == ("keepsake", {"dio"}, False)
    dog.play("dio", "take_keepsake", keepsake="stamp")
    assert (dog.phase, dog.passages()[-1]) == ("kennel", "You turn round three times.")
    assert dog.table.game.heading(dog.truth) == "The Post, night 1: Fetch the post"


def test_the_next_night_starts_afresh_and_remembers():
    dog = first_night("Bring it")
    dog.play("dio", "take_keepsake", keepsake="stamp")
    dog.play("tria", "begin_night")
    assert [dog.scores(head) for head in dog.truth.heads] == [(3, 3), (3, 3), (3, 4)]
    assert dog.view("dio").saga.previously[:2] == ("Ena brought the post.", "You were Best Head.")
    assert "No post today." in dog.log() and "The cook has had a letter." in dog.passages()
    assert dog.view("").saga.banked["dio"] >= 9 and dog.truth.rivalry.treats["dio"] == 0


def test_a_keepsake_helps_its_owners_lead_once_a_night_and_a_heart_counts_at_the_end():
    dog = first_night("Bring it")
    dog.play("dio", "take_keepsake", keepsake="stamp")
    dog.play("dio", "begin_night")
    dog.muse("jump_to", scene="shelf")
    dog.play("dio", "use_keepsake")
    assert not dog.offers("dio", "use_keepsake")
    dog.all_pick("dio")
    dog.play("dio", "roll", dice=dice(0, 3 + 2 + 2))
    dog.muse("end_game", good=False)
    dog.play("ena", "begin_night")
    assert "Dio has the stamp." in dog.passages() and dog.offers("dio", "use_keepsake")
    banked = dog.view("").saga.banked
    dog.muse("jump_to", scene="stayed")
    for one in dog.truth.rivalry.reckonings:
        assert one.total == banked[one.head] + 10 * (dog.truth.saga.hearts[one.head].id == "stay")
    assert dog.table.over and dog.truth.rivalry.best


def test_a_bad_night_banks_nothing_and_leaves_a_scar_that_aches_once_a_night():
    dog = first_night("Eat it")
    assert (dog.phase, set(dog.view("").saga.banked.values())) == ("kennel", {0})
    dog.play("ena", "begin_night")
    for count in (2, 3):
        dog.muse("set_task")
        dog.all_pick("ena")
        dog.play("ena", "roll", dice=dice(1, count))
        dog.play("ena", "move_point", score="ego")


def test_a_head_knows_only_its_own_heart():
    dog = first_night("Bring it")
    known = {seat: [one.head for one in dog.view(seat).saga.hearts] for seat in ("", "dio", "muse")}
    assert known == {"": [], "dio": ["dio"], "muse": ["ena", "dio", "tria"]}


@pytest.mark.parametrize("seed", range(4))
def test_random_play_ends_a_saga_that_reloads_as_it_was(seed):
    dog = Dog("", seed, post(), saga="post")
    assert dog.run_bots(kind="random") and len(dog.truth.saga.past) == 2
    assert dog.reloaded().truth == dog.truth


@pytest.mark.parametrize(
    ("written", "misspelt", "fault"),
    [
        ("fetch/brought", "fetch/bought", "did you mean “fetch/brought”"),
        ("won/fetch", "won/ftch", "did you mean “won/fetch”"),
        ('scene = "door"', 'scene = "dor"', "echoes.scene"),
        ('finale = "choice"', 'finale = "choise"', "there is no adventure"),
        ('id = "cut"', 'id = "stamp"', "more than one keepsake or scar"),
    ],
)
def test_check_finds_what_is_wrong_with_a_saga(written, misspelt, fault):
    with pytest.raises(Exception, match=fault):
        library_with([LARDER, POST._replace(text=POST.text.replace(written, misspelt))])

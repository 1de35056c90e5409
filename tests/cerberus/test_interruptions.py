"""A fight that the Muse interrupts, readings told late, and other things done out of turn."""

import pytest

from tests.cerberus.kennel import Dog, dice


def wounded_foe(**options):
    dog = Dog(**options).foe(1, 5, 3, hidden=True)
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(3, 3) + dice(0, 1))
    dog.play("ena", "move_point", score="psyche")
    return dog


def play_it_out(dog):
    while dog.phase != "muse":
        dog.post(seat := dog.truth.waiting[0], next(x for x in dog.offers(seat) if x.awaited).wire())


def two_readings():
    dog = Dog().edit(tria_psyche=9)
    for subject in ("the ferryman", "the widow"):
        dog.muse("offer_subject", power="sight", subject=subject)
        dog.all_vote(dog.labels()[0])
        play_it_out(dog)
    return dog


@pytest.mark.parametrize("rules", ["classic", "rivals"])
@pytest.mark.parametrize("verb", ["set_task", "attack_mind", "put_choice"])
def test_a_fight_resumes_with_its_wounds_after_the_muse_asks_something_else(verb, rules):
    dog = wounded_foe(rules=rules)
    before = dog.view("muse").foes, dog.view("ena").foes
    dog.muse(verb)
    play_it_out(dog)
    dog.muse()
    assert (dog.view("muse").foes, dog.view("ena").foes) == before
    assert (dog.phase, dog.view("ena").trial.round, dog.view("ena").rolls) == ("pick", 2, ())
    assert dog.reloaded().truth == dog.truth


def test_a_foe_brought_meanwhile_joins_the_fight_that_was_waiting():
    dog = wounded_foe()
    dog.muse("set_task")
    assert [foe.wounds for foe in dog.foe(2, 5, 2).view("").foes] == [1, 0]


def test_only_the_muses_log_has_her_hidden_foes_dice():
    dog = wounded_foe()
    assert "Stranger rolled 9 against 5" in dog.log("muse")
    assert "Stranger rolled 9" not in dog.log("ena")


@pytest.mark.parametrize(("fields", "told"), [({}, "the widow"), ({"reading": 1}, "the ferryman")])
def test_a_seer_tells_the_reading_that_it_names_or_else_the_latest(fields, told):
    dog = two_readings()
    dog.post("tria", {"verb": "tell", "question": 2, **fields})
    assert [one.subject for one in dog.view("ena").readings] == [told]


def test_stamina_above_the_usual_is_not_called_six_of_five():
    dog = Dog().edit(stamina=6)
    assert "Stamina 6 (usually 5)" in dog.log()
    assert "Stamina 6 (usually 5)" in dog.table.game.situation(dog.truth, "muse")


def test_a_player_writes_their_own_heads_character():
    dog = Dog()
    dog.play("dio", "describe_head", about="Afraid of geese")
    assert dog.view("ena").heads[1].about == "Afraid of geese"
    assert "Afraid of geese" in dog.log()

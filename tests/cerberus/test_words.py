import pytest

from tests.cerberus.kennel import Dog, dice


@pytest.mark.parametrize(
    ("name", "inside"),
    [("The front rank", "the front rank"), ("A Fury", "a Fury"), ("Theseus", "Theseus"), ("Ares", "Ares")],
)
def test_an_article_loses_its_capital_inside_a_sentence(name, inside):
    dog = Dog().foe(1, 5, 1, name=name)
    dog.all_pick("tria")
    assert dog.view("tria").heads[2].plays[0].label == f"Attack {inside}"
    dog.play("tria", "roll", dice=dice(1, 3) + dice(0, 1))
    assert f"{name} rolled 9 against 5" in dog.log() and f"That beats {inside}." in dog.log()


def test_one_head_has_nobody_to_agree_with_or_tell():
    dog = Dog("errand", monster="python")
    assert not any(offer.blanks for offer in dog.offers("python", "vote"))
    dog.all_vote("Read the shade")
    dog.play("python", "move_point", score="psyche")
    dog.muse("answer_sight")
    assert "Chosen: Read the shade." in dog.log() and "Python finds the shade" in dog.log("python")
    assert "tell" not in dog.verbs("python")

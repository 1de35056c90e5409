import json

import pytest

from katabasis.store.codec import write_turn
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


@pytest.mark.parametrize(
    ("seat", "verb", "fields", "words"),
    [
        ("muse", "set_task", {"against": "cunning"}, ["A test of wits"]),
        ("muse", "attack_mind", {}, ["Resist the enchantment"]),
        (
            "muse",
            "offer_subject",
            {"power": "flame"},
            ["A chance to use flame.", "Burn the stranger", "Leave it"],
        ),
        ("ena", "propose", {}, ["Ena has an idea. It takes every head’s consent.", "Leave it"]),
        ("dio", "propose_power", {"subject": "him"}, ["Dio asks to use terror.", "Terrify him"]),
    ],
)
def test_the_games_own_words_are_shown_and_not_saved(seat, verb, fields, words):
    dog = Dog()
    dog.play(seat, verb, **fields)
    state = json.loads(dog.bytes_for("tria"))["state"]
    trial, choice = state["trial"], state["choice"]
    shown = [trial["label"]] if trial else [choice["prompt"], *(one["label"] for one in choice["options"])]
    saved = write_turn(dog.table.game, dog.table.turns[-1])
    assert set(words) <= set(shown) and words[0] in dog.log()
    assert not any(one in saved for one in words)

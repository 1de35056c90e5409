"""Rivals and a saga, played at the terminal."""

import pytest

from katabasis.cli.terminal import Terminal
from tests.cerberus.kennel import Dog
from tests.cerberus.test_rivals import Rivals
from tests.cerberus.test_saga import post


@pytest.fixture
def played(monkeypatch, capsys):
    def play(dog, first):
        typed = iter([first])
        monkeypatch.setattr("builtins.input", lambda: next(typed, "1"))
        Terminal(dog.table, dog.luck, "ena", auto=False).play()
        return " ".join(capsys.readouterr().out.split())

    return play


def test_rivals_shows_only_my_secrets_and_takes_a_remark_without_asking_for_one(played):
    text = played(Rivals("larder"), "1 It smells good")
    assert "Your Craving:" in text and "Your Wish" in text and "The treats are counted." in text
    assert "Ena: “It smells good”" in text
    assert "Say why" not in text and "Dio’s Craving" not in text


def test_a_saga_shows_the_night_the_tracks_and_my_heart(played):
    text = played(Dog("", 0, post(), saga="post"), "1")
    assert "Night 1 of" in text and "Loyalty +1" in text and "Previously:" in text
    assert "Your Heart:" in text and "Dio’s Heart" not in text

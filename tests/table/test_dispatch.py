from dataclasses import dataclass
from functools import cached_property

import pytest

from katabasis.engine.dispatch import Folds
from katabasis.engine.events import Event
from katabasis.engine.frozen import replace


@dataclass(frozen=True)
class Fed(Event):
    cakes: int = 1


@dataclass(frozen=True)
class Dog:
    cakes: int = 0

    @cached_property
    def sleepy(self):
        return self.cakes > 1


@dataclass(frozen=True)
class Kennel:
    dog: Dog


def feeding():
    folds = Folds()

    @folds.add
    def fed(state: Dog, event: Fed):
        return replace(state, cakes=state.cakes + event.cakes)

    return folds


def test_a_fold_is_found_by_the_event_in_its_signature_even_within_a_larger_state():
    assert Folds(feeding().within("dog")).evolve(Kennel(Dog()), Fed(2)) == Kennel(Dog(2))


def test_an_event_cannot_have_two_folds():
    with pytest.raises(TypeError, match="Fed is handled twice"):
        Folds(feeding(), feeding())


def test_replace_refuses_a_misspelt_field():
    with pytest.raises(TypeError, match="caeks"):
        replace(Dog(), caeks=1)


def test_replace_keeps_nothing_that_was_worked_out_from_the_old_value():
    dog = Dog()
    assert not dog.sleepy
    assert replace(dog, cakes=2).sleepy

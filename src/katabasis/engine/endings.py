"""The endings that a story was written with, which players collect."""

from collections.abc import Iterable
from typing import NamedTuple


class Story(NamedTuple):
    id: str
    title: str
    endings: tuple[str, ...]
    """Their titles. Two scenes with one title are one ending."""

    @classmethod
    def of(cls, id: str, title: str, endings: Iterable[str]) -> "Story":
        return cls(id, title, tuple(dict.fromkeys(endings)))


class Reached(NamedTuple):
    story: Story
    ending: str

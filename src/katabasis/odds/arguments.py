"""The kinds of argument that a question takes, each read from a Python value or from text as typed. Internal.

Every kind has a `name`, a `label` for people, an `example` to start a form with, and `read`. An `optional`
argument is its example when left out of a command or a form.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from katabasis.engine.dicetext import DiceText, plain, read_dice
from katabasis.engine.refusal import Malformed


@dataclass(frozen=True)
class Whole:
    """A whole number within bounds."""

    name: str
    label: str
    example: int
    least: int
    most: int
    optional: bool = False

    @property
    def hint(self) -> str:
        return f"a whole number from {self.least} to {self.most}"

    def read(self, value: object, within: str = "") -> int:
        if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,18}", plain(value)):
            value = int(plain(value))
        if isinstance(value, bool) or not isinstance(value, int) or value < self.least:
            raise Malformed(f"{within}{self.name} must be {self.hint}.")
        if value > self.most:
            raise Malformed(f"{within}{self.name} is past the limit: it must be {self.hint}.", "too-large")
        return value


@dataclass(frozen=True)
class Scores:
    """Several numbers written with slashes, like a foe's `2/7/2`."""

    name: str
    label: str
    example: str
    parts: tuple[Whole, ...]
    optional: bool = False

    @property
    def hint(self) -> str:
        return f"{'/'.join(part.label for part in self.parts)}, like {self.example}"

    def read(self, value: object, within: str = "") -> tuple[int, ...]:
        numbers = _split(value, "/")
        if len(numbers) != len(self.parts):
            raise Malformed(f"{within}{self.name} must be {self.hint}.")
        pairs = zip(self.parts, numbers, strict=True)
        return tuple(part.read(number, f"{within}{self.name}: ") for part, number in pairs)


@dataclass(frozen=True)
class Several:
    """One or more of a kind, written with commas."""

    name: str
    label: str
    example: str
    each: Whole | Scores
    most: int
    optional: bool = False

    @property
    def hint(self) -> str:
        return f"a list of 1 to {self.most}, like {self.example}"

    def read(self, value: object) -> tuple[int | tuple[int, ...], ...]:
        listed = _split(value, r",|(?<=[0-9])\s+(?=[0-9])")
        if not listed:
            raise Malformed(f"{self.name} must be {self.hint}.")
        if len(listed) > self.most:
            raise Malformed(f"{self.name} is past the limit: it must be {self.hint}.", "too-large")
        return tuple(self.each.read(one, f"{self.name}: ") for one in listed)


@dataclass(frozen=True)
class Damage:
    name: str
    label: str
    example: str
    optional: bool = False

    @property
    def hint(self) -> str:
        return f"dice, like {self.example}"

    def read(self, value: object) -> DiceText:
        if not (isinstance(value, str | DiceText) or type(value) is int):
            raise Malformed(f"{self.name} must be {self.hint}.")
        try:
            return read_dice(str(value))
        except Malformed as fault:
            raise Malformed(f"{self.name}: {fault}") from None


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    example: str
    choices: tuple[str, ...]
    optional: bool = False

    @property
    def hint(self) -> str:
        return " or ".join(self.choices)

    def read(self, value: object) -> str:
        if not isinstance(value, str) or plain(value) not in self.choices:
            raise Malformed(f"{self.name} must be {self.hint}.")
        return plain(value)


Argument = Whole | Scores | Several | Damage | Choice


def as_typed(argument: Argument, read: object) -> str:
    """An argument that has been read, written out tidily."""
    if not isinstance(read, tuple):
        return str(read)
    if isinstance(argument, Several):
        return ", ".join(as_typed(argument.each, one) for one in read)
    return "/".join(map(str, read))


def _split(value: object, between: str) -> Sequence[object]:
    if isinstance(value, str):
        return re.split(between, plain(value).strip(", "))
    return value if isinstance(value, Sequence) else ()

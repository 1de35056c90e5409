"""The typed, bounded blanks of a move, read as people really fill them in."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from katabasis.engine.dicetext import plain, read_dice
from katabasis.engine.events import LONGEST_LINE
from katabasis.engine.refusal import Malformed

Value = str | int | bool | tuple[str, ...] | None
Choices = Sequence[tuple[str, str]]

_MOST_NAMED = 200
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ufeff\ud800-\udfff]")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "0": False, "": False}


def tidy(text: str) -> str:
    """One spelling for text that looks the same: line ends, accents, outer spaces, stray controls."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", re.sub(r"\r\n?", "\n", text))).strip()


@dataclass(frozen=True, eq=False)
class _LongList(Choices):
    """It equals any list of the same choices, so that a view that holds it changes only when they do."""

    values: Collection[str]
    label_of: Callable[[str], str]

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return ((value, self.label_of(value)) for value in self.values)

    def __getitem__(self, place: Any) -> Any:
        return tuple(self)[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


@dataclass(frozen=True)
class Blank:
    """`low` and `high` bound a number, or the length of a text. An optional one left empty is None."""

    name: str
    label: str
    kind: Literal["number", "text", "dice", "flag", "choice", "choices"]
    low: int = 0
    high: int = 0
    choices: Choices = ()
    optional: bool = False

    def read(self, given: object) -> Value:
        if self.optional and (given is None or (isinstance(given, str) and plain(given) in ("", "none"))):
            return None
        match self.kind:
            case "number":
                return self._number(given)
            case "text":
                return self._text(given)
            case "dice":
                return str(read_dice(str(given) if type(given) is int else self._string(given)))
            case "flag":
                return self._flag(given)
            case "choice":
                return self._choice(given)
            case "choices":
                return self._several(given)

    def has_choice(self, value: object) -> bool:
        if isinstance(self.choices, _LongList):
            return value in self.choices.values
        return any(value == one for one, _ in self.choices)

    def _string(self, given: object) -> str:
        if not isinstance(given, str):
            raise Malformed(f"{self.label} must be text.")
        return tidy(given)

    def _number(self, given: object) -> int:
        if isinstance(given, str) and re.fullmatch(r"[+-]? *[0-9]{1,12}", plain(given)):
            given = int(plain(given).replace(" ", ""))
        if type(given) is not int or not self.low <= given <= self.high:
            raise Malformed(f"{self.label} must be a whole number from {self.low} to {self.high}.")
        return given

    def _text(self, given: object) -> str:
        text = self._string(given)
        if len(text) < self.low:
            raise Malformed(f"{self.label} cannot be empty.")
        if len(text) > self.high:
            raise Malformed(f"{self.label} may be at most {self.high} characters; this has {len(text)}.")
        return text

    def _flag(self, given: object) -> bool:
        answer = _FLAGS.get(plain(str(given)))
        if answer is None:
            raise Malformed(f"{self.label} must be yes or no.")
        return answer

    def _choice(self, given: object) -> str:
        wanted = tidy(str(given)).casefold() if isinstance(given, str | int) else None
        if wanted is not None and self.has_choice(wanted):
            return wanted
        for value, _ in self.choices:
            if value.casefold() == wanted:
                return value
        values = [value for value, _ in self.choices if value]
        more = f" and {len(values) - _MOST_NAMED} more" if len(values) > _MOST_NAMED else ""
        raise Malformed(f"{self.label} must be one of: {', '.join(values[:_MOST_NAMED])}{more}.")

    def _several(self, given: object) -> tuple[str, ...]:
        if isinstance(given, str):
            given = [part for part in given.split(",") if part.strip()]
        if not isinstance(given, list | tuple) or not self.low <= len(given) <= self.high:
            count = self.low if self.low == self.high else f"{self.low} to {self.high}"
            raise Malformed(f"{self.label} takes {count} choices.")
        chosen = tuple(self._choice(one) for one in given)
        if len(set(chosen)) < len(chosen):
            raise Malformed(f"{self.label} names the same choice twice.")
        return chosen


def number(name: str, label: str, low: int, high: int, *, optional: bool = False) -> Blank:
    return Blank(name, label, "number", low, high, optional=optional)


def text(name: str, label: str, longest: int = LONGEST_LINE, *, required: bool = False) -> Blank:
    return Blank(name, label, "text", int(required), longest)


def dice_text(name: str, label: str, *, optional: bool = False) -> Blank:
    return Blank(name, label, "dice", optional=optional)


def flag(name: str, label: str) -> Blank:
    return Blank(name, label, "flag")


def choice(name: str, label: str, among: Iterable[tuple[str, str]]) -> Blank:
    """`among` pairs each value with its label."""
    return Blank(name, label, "choice", choices=tuple(among))


def long_choice(name: str, label: str, values: Collection[str], label_of: Callable[[str], str]) -> Blank:
    """A choice whose labels are made only when someone lists them, so that a long one is cheap to offer."""
    return Blank(name, label, "choice", choices=_LongList(values, label_of))


def several(name: str, label: str, among: Iterable[tuple[str, str]], fewest: int, most: int) -> Blank:
    return Blank(name, label, "choices", fewest, most, tuple(among))

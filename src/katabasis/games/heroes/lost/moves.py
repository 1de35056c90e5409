"""The GM's moves on a lost soul, of which `ChooseSoul` is its owner's too."""

from dataclasses import dataclass
from typing import Literal

from katabasis.engine.moves import Move


@dataclass(frozen=True)
class HireParty(Move):
    pass


@dataclass(frozen=True)
class PlaceSoul(Move):
    soul: str
    room: str


@dataclass(frozen=True)
class MeetSoul(Move):
    soul: str


@dataclass(frozen=True)
class WinSoul(Move):
    soul: str


@dataclass(frozen=True)
class CarrySoul(Move):
    """With no `carrier` it is left behind."""

    soul: str
    carrier: str = ""


@dataclass(frozen=True)
class BringSoulHome(Move):
    soul: str


@dataclass(frozen=True)
class ChooseSoul(Move):
    soul: str
    keep: Literal["soul", "spell"] = "soul"


@dataclass(frozen=True)
class LetSoulGo(Move):
    soul: str


@dataclass(frozen=True)
class TakeBackSoulStep(Move):
    soul: str


@dataclass(frozen=True)
class CloseHomecoming(Move):
    pass

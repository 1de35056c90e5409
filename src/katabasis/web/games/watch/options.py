"""The middle of the set-up page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.library import Library
from katabasis.games.watch.cards import Finale
from katabasis.games.watch.state import twist_of
from katabasis.games.watch.text import labels
from katabasis.web.controls import Control
from katabasis.web.regions import View


class Choice(NamedTuple):
    value: str
    title: str
    about: str
    chosen: bool


@dataclass(frozen=True)
class Options(View):
    template = "watch/options.html"
    control: Control
    levels: tuple[Choice, ...]
    narrations: tuple[Choice, ...]
    finales: tuple[Choice, ...]


def options(control: Control, library: Library) -> Options:
    levels = _choices(labels.LEVELS, control.value("level"))
    narrations = _choices(labels.NARRATION, control.value("narration"))
    finales = {"": ("Draw one", "omens will tell you who is coming")} | {
        card.id: (card.foe.name, twist_of(card).rule.removesuffix(".") or "a plain fight")
        for card in library.shelf(Finale).values()
    }
    return Options(control, levels, narrations, _choices(finales, control.value("finale") or ""))


def _choices(option: Mapping[str, tuple[str, str]], chosen: str) -> tuple[Choice, ...]:
    return tuple(
        Choice(value, title, about[0].upper() + about[1:], value == chosen)
        for value, (title, about) in option.items()
    )

"""One folder a game: its `screen.py` with a `SCREEN`, its `templates` and its `static` files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from fastapi import APIRouter

from katabasis.engine.events import Event
from katabasis.engine.library import Library
from katabasis.web.controls import Control
from katabasis.web.cues import Sound
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View
from katabasis.web.stage.pieces import Stage


class LongGame(NamedTuple):
    """A way to play over several evenings, which the front page points to."""

    title: str
    about: str
    query: str
    """The options that its set-up page starts from, and the place on that page."""


@dataclass(frozen=True)
class GameScreen:
    regions: Callable[[Look[Any]], Regions]
    """The table places two of them, `game` and `game-menu`. Their templates place the rest."""
    options: Callable[[Control, Library], View]
    """The middle of the set-up page."""
    panels: Mapping[str, Callable[[Any, str, Mapping[str, str]], View]]
    """Views too slow to make at each move. A worker process makes one from `(known, seat, args)`."""
    preset: Mapping[str, str] = field(default_factory=dict)
    """The options that the set-up page starts from, where they are not the game's defaults."""
    in_the_open: Callable[[Any, str], bool] = lambda public, seat: False
    """Whether a seat can answer its question on a shared screen with everyone looking, and no curtain."""
    sounds: Mapping[type[Event], Sound] = field(default_factory=dict)
    long_game: LongGame | None = None
    stage: Callable[[Look[Any]], Stage | None] = lambda look: None
    """What a TV shows. With none, it shows a spectator's `regions`."""
    routers: tuple[APIRouter, ...] = ()
    """Routes that only this game has."""


@cache
def screen_for(game: str) -> GameScreen:
    screen: GameScreen = import_module(f"{__name__}.{game}.screen").SCREEN
    return screen

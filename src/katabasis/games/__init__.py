"""One folder a game, each with a `GAME` in its `game` module. Internal and pure."""

import pkgutil
from functools import cache
from importlib import import_module

from katabasis.engine.game import AnyGame
from katabasis.engine.refusal import Malformed


@cache
def game_names() -> tuple[str, ...]:
    return tuple(folder.name for folder in pkgutil.iter_modules(__path__) if folder.ispkg)


def game_named(name: str) -> AnyGame:
    wanted = name.strip().lower()
    if wanted not in game_names():
        raise Malformed(f"There is no game “{name[:40]}”. There are: {', '.join(game_names())}.", "no_game")
    game: AnyGame = import_module(f"{__name__}.{wanted}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [game_named(name) for name in game_names()]

"""Draws the games whose templates do not have views yet."""

from typing import Any

from markupsafe import Markup

from katabasis.games import game_named
from katabasis.web.games import GameScreen
from katabasis.web.look import Look
from katabasis.web.parts import parts_of
from katabasis.web.regions import View
from katabasis.web.rendering import render
from katabasis.web.screens import extras_of


class Drawn(View):
    def __init__(self, template: str, **names: Any) -> None:
        self.html = Markup(render(template, **names))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawn) and self.html == other.html

    def draw(self) -> Markup:
        return self.html


def legacy_names(look: Look[Any]) -> dict[str, Any]:
    context = extras_of(look.game.name).context
    return {
        **vars(look),
        "base": look.base,
        "mine": look.mine,
        "url": look.url,
        "part": parts_of(look.card.id),
        "seats": {seat: place.seat for seat, place in look.places.items()},
        "state": look.game.view(look.known, look.seat),
        **(context(look.known, look.seat, look.args) if context else {}),
    }


def legacy_screen(game: str) -> GameScreen:
    def regions(look: Look[Any]) -> dict[str, View]:
        names = legacy_names(look)
        return {
            "game": Drawn(f"{game}/table.html", **names),
            "game-menu": Drawn(f"{game}/menu.html", **names),
        }

    panels: Any = extras_of(game).panels
    return GameScreen(
        regions,
        lambda options, library: Drawn(
            f"{game}/options.html", game=game_named(game), library=library, options=options
        ),
        panels,
    )

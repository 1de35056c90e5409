"""The one list of tables that tests/nets plays. A new game or variant is covered by adding a line."""

from typing import NamedTuple

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.play.steps import seat_ids
from tests.support.random_play import scribble


class Variant(NamedTuple):
    game: str
    options: dict
    lean: bool = False
    """Played by `make test` too, and not only by the sweep."""

    def __str__(self):
        return "-".join(map(str, [self.game, *self.options.values()]))


VARIANTS = [
    Variant("cerberus", {"adventure": "typhon"}),
    Variant("cerberus", {"adventure": "tantalus", "control": "contested"}),
    Variant("cerberus", {"adventure": "none", "control": "bid", "cap": 6}, lean=True),
    Variant("cerberus", {"adventure": "tantalus", "rules": "rivals"}, lean=True),
    Variant("cerberus", {"monster": "hydra", "heads": 6}),
    Variant("cerberus", {"monster": "python"}),
    Variant("cerberus", {"monster": "hydra", "heads": 5, "adventure": "none", "rules": "rivals"}),
    Variant("cerberus", {"saga": "leash"}, lean=True),
    Variant("watch", {"heads": 2}, lean=True),
    Variant("watch", {"heads": 5, "narration": "domains", "level": "gentle"}),
    Variant("heroes", {"host": "mazes"}, lean=True),
    Variant("heroes", {"host": "5e", "hardening": "additive"}),
]

# The referee's first moves, in a game that would otherwise have no players.
OPENINGS = {"heroes": [("add_character", {"name": name, "level": 3}) for name in ("Ana", "Ζωή")]}


def every_variant(lean, sweep):
    """Parametrizes `variant` and `moves`: how long `make test` plays, and how long the sweep does."""
    short = [pytest.param(one, lean, id=f"{one}-lean") for one in VARIANTS if one.lean]
    long = [pytest.param(one, sweep, id=str(one), marks=pytest.mark.sweep) for one in VARIANTS]
    return pytest.mark.parametrize(("variant", "moves"), short + long)


def open_play(sitting):
    game = sitting.table.game
    for verb, fields in OPENINGS.get(game.name, ()):
        sitting.play(game.referee, verb, **fields)
    return sitting


def move_at_random(sitting, rng, mischief=0.1, never=()):
    """An awaited move, or with the chance `mischief` any move but one that ends the game early."""
    moves = [
        (seat, offer)
        for seat in seat_ids(sitting.table)
        if seat in sitting.humans
        for offer in sitting.offers(seat)
        if offer.awaited or offer.move.verb not in ("end_game", *never)
    ]
    awaited = [(seat, offer) for seat, offer in moves if offer.awaited]
    seat, offer = rng.choice(awaited if awaited and rng.random() >= mischief else moves)
    try:
        return sitting.post(seat, scribble(offer, rng) if rng.random() < 0.5 else offer.wire())
    except Refusal:
        return sitting.post(seat, offer.wire())

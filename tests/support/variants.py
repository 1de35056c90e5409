"""The one list of tables that tests/nets plays. A new game or variant is covered by adding a line."""

from random import Random
from typing import NamedTuple

import pytest

from katabasis.bots import Question, bot_for
from katabasis.engine.moves import Offer
from katabasis.engine.refusal import Refusal
from katabasis.games.watch.heads import FINALE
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
    Variant("watch", {"heads": 2, "level": "gentle", "finale": "heracles"}),
    Variant("watch", {"heads": 3, "level": "gentle", "finale": "eris"}),
    Variant("watch", {"heads": 4, "level": "gentle", "finale": "hypnos"}),
    Variant("watch", {"heads": 6, "level": "gentle", "finale": "typhon"}),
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


def reach_its_point(sitting, variant):
    """A dog played at random dies long before dawn, so a table that names its Finale is taken there."""
    while "finale" in variant.options and sitting.truth.act < FINALE:
        seat = sitting.truth.waiting[0]
        known, offers = sitting.table.known(seat), [one for one in sitting.offers(seat) if one.awaited]
        move = bot_for("watch", "team")(Question(known, seat, offers, frozenset(), Random(0)))
        sitting.post(seat, Offer(move, True, known.question).wire())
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

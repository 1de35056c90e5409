"""Games that differ only in a secret send every other seat the same pages and the same frames."""

from dataclasses import replace
from random import Random

import pytest

from katabasis.engine.events import only
from katabasis.engine.table import Table
from katabasis.play.steps import seat_ids
from katabasis.play.views import LogLine
from katabasis.web.screen import Screen
from tests.nets.onlookers import first_difference, received
from tests.nets.secrets import SECRETS
from tests.support.tables import Sitting
from tests.support.variants import OPENINGS, VARIANTS, Variant, every_variant, move_at_random, open_play

# So short a game is looked at from one seat, and a longer one from all.
LEAN = 25


@pytest.fixture
def drawn_from_the_truth(monkeypatch):
    """Every screen is given the true state, and a log of every event."""
    honest = Screen.look

    def look(screen):
        table = screen.live.table
        events = [event for turn in table.standing_turns() for event, _ in turn.entries]
        log = [LogLine(n, table.game.describe(table.truth, one), one) for n, one in enumerate(events)]
        return replace(honest(screen), known=table.truth, log=[line for line in log if line.text])

    monkeypatch.setattr(Screen, "look", look)


def leaks_of(client, name, panels=False):
    """What differs between a secret's two worlds, for each seat that must not know it."""
    secret = SECRETS[name]
    worlds = [secret.world(other) for other in (False, True)]
    game = worlds[0].table.game
    assert worlds[0].truth != worlds[1].truth
    seats = [seat for seat in ["", *seat_ids(worlds[0].table)] if seat not in secret.knowers]
    start = 1 + len(OPENINGS.get(game.name, ()))
    one, other = (
        received(client, Variant(game.name, {}), world.table.turns, seats, live_from=start, panels=panels)
        for world in worlds
    )
    return {seat: leak for seat in seats if (leak := first_difference(one[seat], other[seat]))}


@pytest.mark.parametrize(
    "panels", [False, pytest.param(True, marks=pytest.mark.sweep)], ids=["pages", "panels"]
)
@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_changes_nothing_that_others_are_sent(client, name, panels):
    assert not leaks_of(client, name, panels)


def test_a_screen_drawn_from_the_truth_gives_a_hidden_foe_away(client, drawn_from_the_truth):
    assert set(leaks_of(client, "hidden_foe")) == {"", "ena", "dio", "tria"}


def without_secrets(turns, seat):
    """The world in which nothing happened but what this seat was told."""

    def told(entries):
        return tuple((event, to and only(seat)) for event, to in entries if to is None or seat in to)

    kept = [
        turn._replace(entries=told(turn.entries), table_entries=told(turn.table_entries), rolled=turn.sealed)
        for turn in turns
    ]
    return [turn for turn in kept if turn.entries or turn.table_entries]


def leaks_in_random_play(client, variant, moves):
    sitting, rng = open_play(Sitting(variant.game, variant.options, seed=1)), Random(1)
    start, first_seats = len(sitting.table.turns), seat_ids(sitting.table)
    while len(sitting.table.turns) < start + moves and not sitting.table.over:
        before = sitting.table.turns.copy()
        move_at_random(sitting, rng, never=["use_real_dice"])
        if not set(first_seats) <= set(seat_ids(sitting.table)):
            sitting.table = Table(sitting.table.game, before)
    turns, leaks = sitting.table.turns, {}
    for seat in ["", *first_seats] if moves > LEAN else first_seats[-1:]:
        real, blind = (
            received(client, variant, world, [seat], live_from=start)[seat]
            for world in (turns, without_secrets(turns, seat))
        )
        if leak := first_difference(real, blind):
            leaks[seat] = leak
    return leaks


@every_variant(lean=LEAN, sweep=100)
def test_a_seat_is_sent_what_it_would_be_if_there_were_no_secrets(client, variant, moves, monkeypatch):
    # An ending is told to all, but the collection of endings knows it by the Muse's bookmark.
    monkeypatch.setattr("katabasis.web.screen.just_found", lambda live, browser: None)
    assert not leaks_in_random_play(client, variant, moves)


@pytest.mark.parametrize("variant", {one.game: one for one in VARIANTS if one.lean}.values(), ids=str)
def test_random_play_finds_a_screen_drawn_from_the_truth(client, variant, drawn_from_the_truth):
    assert leaks_in_random_play(client, variant, LEAN)

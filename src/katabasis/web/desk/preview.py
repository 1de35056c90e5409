"""A scene as the first head's phone shows it, drawn by the game's own screen from a passing table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from katabasis.bots import bot_for
from katabasis.content.packs import Pack
from katabasis.desk.rehearsal import GAME, Rehearsal, rehearsal_of
from katabasis.engine.game import Seat
from katabasis.engine.table import Table
from katabasis.engine.turns import offers_for, waiting_for
from katabasis.games import game_named
from katabasis.games.cerberus.story.opening import flags_asked_about
from katabasis.play.chance import Luck
from katabasis.play.steps import bot_turn, new_table
from katabasis.store.store import Card
from katabasis.web.controls import Moves
from katabasis.web.frame import Bar, Frame
from katabasis.web.games import screen_for
from katabasis.web.games.cerberus.story import Story
from katabasis.web.look import Look
from katabasis.web.places import Place
from katabasis.web.regions import View, draw_whole

# The same culprit and secrets at every keystroke.
SEED = 1


def preview_of(
    text: str, number: int, beside: Sequence[Pack], rules: str, scene: str, flags: list[str]
) -> dict[str, Any]:
    """A flag that the story no longer asks about is left out."""
    rehearsal = rehearsal_of(text, number, beside)
    asked = flags_asked_about(rehearsal.story, scene)
    options = rehearsal.options(rules, scene, [flag for flag in flags if flag in asked])
    look = _look(_table(rehearsal, options))
    regions: dict[str, View | None] = {
        "screen": Frame(look.seat, "", 0, look.seat in look.waiting),
        "bar": Bar(rehearsal.story.title, ""),
        **screen_for(GAME).regions(look),
    }
    # The deal of secrets is the same in every story, and would push the scene down.
    if isinstance(story := regions["story"], Story):
        regions["story"] = replace(story, deal=None)
    return {"html": draw_whole(regions, "screen"), "flags": asked}


def _table(rehearsal: Rehearsal, options: Mapping[str, str]) -> Table:
    luck = Luck(SEED)
    table = new_table(game_named(GAME), options, rehearsal.library, luck)
    while unchosen := table.truth.unchosen:
        table.add(bot_turn(table, unchosen[0], bot_for(GAME), frozenset(), luck))
    return table


def _look(table: Table) -> Look[Any]:
    game, seat = table.game, next(iter(table.truth.heads))
    known, humans = table.known(seat), frozenset([seat])
    return Look(
        game=game,
        card=Card("preview", "", GAME, game.heading(known), 0),
        known=known,
        seat=seat,
        knower=seat,
        opened="",
        curtain=None,
        host=False,
        tv=False,
        args={},
        places={one.id: _place(one, mine=one.id == seat) for one in game.seats(known)},
        humans=humans,
        waiting=waiting_for(table, seat),
        over=table.over,
        moves=Moves(game, known, seat, offers_for(table, seat, humans), rolling=False),
        log=(),
        history=partial(table.history, seat),
        movers=partial(table.movers, seat),
    )


def _place(seat: Seat, mine: bool) -> Place:
    return Place(
        *seat,
        name="",
        bot=not mine,
        taken=mine,
        online=mine,
        mine=mine,
        stand_in=False,
        invited=False,
        was="",
    )

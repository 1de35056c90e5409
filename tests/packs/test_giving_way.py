"""Content that we add never breaks a pack that already uses its id."""

from dataclasses import replace

import pytest

from katabasis.content import our_library
from katabasis.content.packs import Pack, read_packs, sections
from katabasis.content.reserved import RESERVED
from katabasis.engine.dice import Dice
from katabasis.engine.events import Ruling
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.games import game_named
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table
from tests.packs.test_faults import FERRY

PACK = Pack("ferry.toml", FERRY)


def a_later_release():
    shelves = {kind: dict(shelf) for kind, shelf in our_library().shelves.items()}
    for kind, key, like in ((Foe, "goose", "harpy"), (Adventure, "ferry", "typhon"), (Foe, "gull", "harpy")):
        shelves[kind][key] = replace(shelves[kind][like], id=key)
    return Library(shelves)


def test_newer_content_of_ours_gives_way_to_a_pack():
    library = read_packs([PACK], a_later_release())
    assert library.shelf(Adventure)["ferry"].title == "The Ferryman's Lunch"
    assert library.latest(Foe).name == "A dead goose"
    assert [foe.id for foe in library.brought(Foe)] == ["goose"]


def test_it_gives_way_at_a_running_table_too():
    game, ours = game_named("cerberus"), a_later_release()
    ruling = Ruling(new_table(game, {}, ours, Luck(1)).truth, game.evolve, Dice(Luck(1)))
    game.add_content(ruling, read_packs([PACK], ours))
    assert [foe.name for foe in ruling.state.book.bestiary if foe.id == "goose"] == ["A dead goose"]


def test_one_pack_does_not_give_way_to_another():
    with pytest.raises(Refusal, match="already used in an earlier pack"):
        read_packs([PACK], read_packs([PACK], a_later_release()))


def test_the_reserved_ids_are_still_ours_and_do_not_grow():
    assert all(key in our_library().shelf(sections()[section][1]) for section, key in RESERVED)
    assert len(RESERVED) == 132

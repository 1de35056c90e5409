"""A stored campaign always opens, an imported one is checked, and the API's state keeps to its schema."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from katabasis.content import our_library
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table, Turn
from katabasis.games.heroes.dungeon import Floor, Tomb
from katabasis.games.heroes.events import CharacterAdded
from katabasis.games.heroes.items.events import ItemLost
from katabasis.games.heroes.lost.events import SoulCarried
from katabasis.games.heroes.lost.souls import carried
from katabasis.games.heroes.pictures.events import FloorHung
from katabasis.games.heroes.skirmish.events import SkirmishBegan, SkirmishJoined
from katabasis.games.heroes.skirmish.state import Combatant
from katabasis.games.heroes.tomb import events as e
from katabasis.play.loading import table_from_save
from katabasis.store.codec import plain_turn
from katabasis.store.saves import Recipe, Save
from tests.heroes.party import Party
from tests.heroes.towers import go_down, meet
from tests.support.random_play import play_at_random

TOMB = our_library().latest(Tomb)


def imported(turns):
    plain = [plain_turn(turn) for turn in turns]
    save = Save(katabasis="save", format=1, game="heroes", recipe=Recipe(), seats={}, turns=plain)
    return table_from_save(save)


@pytest.mark.parametrize(
    ("event", "named"),
    [
        (e.TombStocked(replace(TOMB, goal="nothing")), "TombStocked.goal"),
        (e.TombShelved(replace(TOMB, width=1)), "TombShelved.box"),
        (CharacterAdded("ana", "Another", 1), "two seats have the id “ana”"),
        (e.RoomOpened("attic"), "RoomOpened.room"),
        (e.TriggerTried("sneeze", True), "TriggerTried.trigger"),
        (e.MonsterRose("monster-1", "goose", "Goose", 1), "MonsterRose.kind"),
        (e.PartyMoved(3), "PartyMoved.place"),
        (ItemLost("item-9", "A hat"), "ItemLost.item"),
        (FloorHung(0, 0, Floor("", "a" * 32)), "FloorHung.picture"),
        (SkirmishBegan(("ana", "zed"), 20), "“zed” is in the fight"),
        (SkirmishJoined((Combatant("monster_1", name="Goose"),)), "“monster_1” is in the fight"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nonsense_folds_but_is_refused_on_import(event, named):
    table = Party("Ana").table
    turns = [*table.turns, Turn("gm", ((event, None),))]
    assert "ana" in Table(table.game, turns).truth.characters
    with pytest.raises(Refusal, match=named):
        imported(turns)


def test_a_soul_that_nobody_carries_is_refused_on_import():
    party = go_down(Party("Ana"))
    party.gm("set_souls", who="ana", gone=["blue"])
    meet(party, "ana.blue")
    party.gm("win_soul", soul="ana.blue")
    party.gm("carry_soul", soul="ana.blue", carrier="ana")
    turns = party.table.turns
    assert carried(imported(turns).truth)
    with pytest.raises(Refusal, match="carried by “zed”"):
        imported([*turns, Turn("gm", ((SoulCarried("ana.blue", "zed"), None),))])


def test_an_erased_room_that_play_still_holds_is_refused_on_import():
    party = Party("Ana")
    party.gm("enter_room", room="offering")
    party.gm("erase", what="room", which="offering")
    *before, erasing = party.table.turns
    assert imported([*before, erasing]).truth == party.truth
    with pytest.raises(Refusal, match="“offering”, that is not in"):
        imported([*before, erasing._replace(entries=erasing.entries[:1])])


def test_every_seats_state_keeps_to_the_schema():
    sitting = play_at_random("heroes", {}, 0, mischief=1, most_moves=200, thorough=0)
    schema = TypeAdapter(sitting.table.game.view_type)
    assert {"campaign", "fates", "death", "items", "tomb", "codex"} <= set(schema.json_schema()["properties"])
    for seat in ("gm", "", *sitting.truth.characters):
        view = sitting.view(seat)
        assert schema.validate_json(to_json(view), extra="forbid") == view
        assert schema.dump_json(view) == to_json(view)

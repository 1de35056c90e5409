import json
import re
import struct
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from itertools import pairwise, permutations
from zipfile import ZipFile

import pytest

from katabasis.content import our_library
from katabasis.engine.library import Library
from katabasis.export.dungeon import Dungeon, dungeon_in_packs
from katabasis.export.floorplan import plan_of
from katabasis.export.foundry import fate_tables, fate_tables_of
from katabasis.export.tomb import in_use
from katabasis.export.vtt import tomb_map
from katabasis.games.heroes.lore import FateTables
from tests.heroes.party import Party

TOMB, FATES = dungeon_in_packs([]).key, in_use(our_library(), FateTables)
TABLES = {name: json.loads(content) for name, content in fate_tables(our_library()).items()}


@pytest.fixture(scope="module")
def vtt():
    return json.loads(tomb_map(Dungeon(TOMB, {})))


def walls(vtt):
    return [wall for line in vtt["line_of_sight"] for wall in pairwise(line)]


def test_no_line_starts_where_another_ends_so_foundry_adds_no_wall_of_no_length(vtt):
    assert all(one[-1] != other[0] for one, other in permutations(vtt["line_of_sight"], 2))
    assert all(start != end for start, end in walls(vtt))


def squares_reached(start, barriers):
    def blocked(x, y):
        return any(
            min(a["x"], b["x"]) <= x <= max(a["x"], b["x"])
            and min(a["y"], b["y"]) <= y <= max(a["y"], b["y"])
            for a, b in barriers
        )

    reached, frontier = {start}, [start]
    for x, y in frontier:
        for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            on_the_map = 0 <= step[0] < TOMB.width and 0 <= step[1] < TOMB.height
            if (
                on_the_map
                and step not in reached
                and not blocked((x + step[0] + 1) / 2, (y + step[1] + 1) / 2)
            ):
                reached.add(step)
                frontier.append(step)
    return reached


def squares_of(box):
    return {(box.x + x, box.y + y) for x in range(box.width) for y in range(box.height)}


def test_the_picture_is_exactly_the_size_of_the_grid(vtt):
    png, grid = b64decode(vtt["image"], validate=True), vtt["resolution"]
    assert png.startswith(b"\x89PNG") and grid["map_origin"] == {"x": 0, "y": 0}
    assert struct.unpack(">II", png[16:24]) == tuple(
        grid["map_size"][axis] * grid["pixels_per_grid"] for axis in "xy"
    )
    assert (vtt["format"], vtt["lights"], vtt["objects_line_of_sight"]) == (0.3, [], [])


def test_with_the_doors_shut_each_room_is_closed(vtt):
    assert all(portal["closed"] and not portal["freestanding"] for portal in vtt["portals"])
    barriers = walls(vtt) + [portal["bounds"] for portal in vtt["portals"]]
    for box in (room.sight.box for room in TOMB.rooms):
        assert squares_reached((box.x, box.y), barriers) == squares_of(box)


def test_with_the_doors_open_every_room_can_be_walked_to_from_the_swamp(vtt):
    reached = squares_reached((0, 0), walls(vtt))
    assert all(squares_of(room.sight.box) <= reached for room in TOMB.rooms)


def test_the_players_map_is_drawn_without_the_gms_secrets():
    bare = [replace(room, name="", secrets="", warning="", triggers=()) for room in TOMB.rooms]
    stripped = replace(TOMB, rooms=tuple(bare), monsters=(), loot=())
    assert plan_of(Dungeon(stripped, {}), 0) == plan_of(Dungeon(TOMB, {}), 0)


@pytest.mark.parametrize("name", TABLES)
def test_each_roll_has_exactly_one_result_in_foundrys_shape(name):
    table = TABLES[name]
    results = table["results"]
    for roll in range(-10, 25) if table["formula"] == "2d6" else range(1, int(table["formula"][2:]) + 1):
        assert sum(one["range"][0] <= roll <= one["range"][1] for one in results) == 1
    assert len({one["_id"] for one in results if re.fullmatch("[A-Za-z0-9]{16}", one["_id"])}) == len(results)
    assert all(one["type"] == "text" and one["weight"] > 0 and one["description"] for one in results)
    assert table["name"] and table["_stats"] == {"coreVersion": "13.341"}


def test_every_fate_and_complication_is_in_some_table():
    text = json.dumps(TABLES, ensure_ascii=False).replace("&#x27;", "'")
    assert all(wording in text for doom in FATES.dooms for wording in doom.wordings)
    assert all(twist.text in text for twist in FATES.twists)


def test_a_packs_wording_is_escaped():
    fates = replace(FATES, six="<b>Ἕξ</b> & more")
    table = json.loads(fate_tables(Library({FateTables: {fates.id: fates}}))["fates.json"])
    assert table["results"][4]["description"] == "<p>&lt;b&gt;Ἕξ&lt;/b&gt; &amp; more</p>"


def test_a_campaigns_tables_have_the_rows_that_its_gm_added_beside_ours():
    party = Party()
    party.gm("add_fate_row", table="12", kind="quest", wordings="To count the sand")
    table = json.loads(ZipFile(BytesIO(fate_tables_of(party.table.truth))).read("fates.json"))
    ours, twelve = next(one for one in FATES.rows if one.row == 12), table["results"][-1]["description"]
    assert "Roll 1d2" in twelve and "To count the sand" in twelve and ours.wordings[0][:20] in twelve

import json

import pytest
from typer.testing import CliRunner

from katabasis.cli import app
from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.export.dungeon import Dungeon, dungeon_in_packs
from katabasis.export.dungeon_pack import dungeon_pack
from katabasis.export.importing import read_dungeon
from katabasis.export.vtt import tomb_map
from katabasis.games.heroes.dungeon import Box
from katabasis.games.heroes.tomb.geometry import squares, squares_of
from katabasis.games.heroes.tomb.layout import layout_of
from tests.export.maps import NOTES, STORY, one_page, picture, universal, warren
from tests.heroes.party import Party

ABBEY = read_dungeon("abbey.json", one_page())
HALL = ABBEY.key.rooms[0]


def reached(tomb, with_secrets):
    rooms = [tomb.rooms[0].id]
    for room in rooms:
        ways = layout_of(tomb).ways_from(room)
        rooms += [way.to for way in ways if way.to not in rooms and (with_secrets or not way.secrets)]
    return len(rooms)


def test_doors_and_corners_are_not_rooms_and_every_room_can_be_reached():
    assert len(ABBEY.key.rooms) == reached(ABBEY.key, True) == 5
    assert reached(ABBEY.key, False) == 3
    big = read_dungeon("warren.json", warren()).key
    assert (len(big.rooms), reached(big, True), reached(big, False)) == (40, 40, 35)


def test_what_is_read_aloud_is_true_and_leaves_out_the_secret_door():
    assert HALL.sight.read == (
        "A pillared chamber, 15 feet wide and 25 long. Four columns hold up the roof. "
        "You can see a way out to the north, a narrow archway to the south, and a door to the east."
    )
    assert HALL.secrets == f"{NOTES[0]} (Note 1.)"
    assert "a secret door along the passage to the west" in ABBEY.key.rooms[3].secrets
    (rotunda,) = (room.sight for room in ABBEY.key.rooms if room.sight.round)
    assert "25 feet across" in rotunda.read and [one.way for one in rotunda.stairs] == ["down"]
    (last,) = (room for room in ABBEY.key.rooms if room.triggers)
    assert "under water" in last.sight.read and "a steel door to the north" in last.sight.read


def walked_through(file):
    library = library_with([Pack("abbey.toml", dungeon_pack(read_dungeon("abbey.json", file)).decode())])
    party = Party("Ana", library=library)
    for room in ABBEY.key.rooms:
        party.gm("enter_room", room=room.id)
    return party


def test_the_story_and_notes_change_no_byte_that_a_player_gets():
    notes = [{"text": "Another secret.", "ref": "9", "pos": {"x": 10, "y": 2}}]
    one, other = walked_through(one_page()), walked_through(one_page(story="Something else.", notes=notes))
    assert one.bytes_for("ana") == other.bytes_for("ana") and one.log("ana") == other.log("ana")
    assert b"pillared" in one.bytes_for("ana")
    assert all(words.encode() in one.bytes_for("gm") for words in (STORY, *NOTES))


@pytest.mark.parametrize("origin", [(0, 0), (7, -3)])
def test_a_universal_maps_walls_and_portals_give_its_rooms(origin):
    tomb, images = read_dungeon("the_old_inn (2).UVTT", universal(origin))
    assert (tomb.id, tomb.title) == ("the-old-inn", "The old inn")
    assert images[tomb.floors[0].image].data == picture()
    taproom, kitchen = (room.sight for room in tomb.rooms)
    assert squares(taproom) == squares_of([Box(1, 1, 4, 6)]) and len(taproom.doors) == 2
    assert squares(kitchen) == squares_of([Box(5, 1, 6, 3), Box(5, 4, 3, 3)])
    assert reached(tomb, False) == 2


def test_a_universal_map_with_no_walls_is_left_for_the_gm_to_mark():
    tomb = read_dungeon("field.dd2vtt", universal(line_of_sight=[], portals=[])).key
    assert not tomb.rooms and tomb.floors[0].image and "mark them" in tomb.about


@pytest.mark.parametrize("dungeon", [dungeon_in_packs([]), ABBEY], ids=["ours", "imported"])
def test_our_own_map_comes_back_with_its_rooms(dungeon, monkeypatch):
    monkeypatch.setattr("katabasis.export.vtt.PIXELS_A_SQUARE", 10)
    back = read_dungeon("tomb.dd2vtt", tomb_map(dungeon)).key
    assert {squares(room.sight) for room in back.rooms} == {squares(room.sight) for room in dungeon.key.rooms}
    assert reached(back, True) == reached(dungeon.key, False)


def test_a_pack_loads_back_equal_with_its_picture():
    for dungeon in (ABBEY, read_dungeon("inn.dd2vtt", universal()), dungeon_in_packs([])):
        back = dungeon_in_packs([Pack("saved.toml", dungeon_pack(dungeon).decode())])
        assert back.key.id.removesuffix("-copy") == dungeon.key.id
        assert Dungeon(type(back.key)(**vars(back.key) | {"id": dungeon.key.id}), back.images) == dungeon


def test_the_command_writes_packs_that_pass_check_together(tmp_path):
    titles = ("The Drowned Abbey", "Exile’s Tomb", "Ο Τάφος", "Ο Λάκκος", "x" * 300, "")
    packs = [str(tmp_path / f"{number}.toml") for number in range(len(titles))]
    for title, pack in zip(titles, packs, strict=True):
        (file := tmp_path / "map.json").write_bytes(b"\xef\xbb\xbf" + one_page(title))
        assert (
            "5 rooms and 2 secret doors"
            in CliRunner().invoke(app, ["import", str(file), "--out", pack]).output
        )
    assert CliRunner().invoke(app, ["check", *packs]).output == "No faults: 6 tombs.\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (one_page()[:-30], "cut short"),
        (b'{"a":' * 5000, "damaged"),
        (picture(), "only a picture"),
        (b'{"format": 1}', "not a One Page Dungeon"),
        (one_page(rects=[]), "rects"),
        (one_page(rects=[{"x": 0, "y": 0, "w": "wide", "h": 2}]), "rects 1 w"),
        (one_page(rects=[{"x": n * 500, "y": 0, "w": 2, "h": 2} for n in (0, 1)]), "198 squares"),
        (one_page(rects=[{"x": 0, "y": 0, "w": 198, "h": 198}] * 800), "on top of each other"),
        (one_page(doors=[{"x": 0, "y": 0, "type": 12}]), "doors 1 type"),
        (one_page(doors=[{"x": 90, "y": 0}]), "door at 90, 0"),
        (warren(across=25, down=9), "at most 800"),
        (universal(image="bm90IGEgcGljdHVyZQ=="), "picture that cannot be used"),
        (universal(resolution={"map_size": {"x": 900, "y": 8}}), "900 by 8"),
        (universal(line_of_sight=[[{"x": n % 2 * 9000, "y": 0} for n in range(99)]]), "squares of wall"),
        (json.dumps({"resolution": {"map_size": {"x": 4, "y": 4}}}).encode(), "no picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(data, cause):
    with pytest.raises(Refusal) as refused:
        read_dungeon("mine.json", data)
    assert refused.value.reason.startswith("mine.json ") and cause in refused.value.reason

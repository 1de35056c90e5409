"""Any dungeon, in play: what players get of its doors, corridors, stairs and floors."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from katabasis.content import library_with
from katabasis.content.faults import FaultyPack
from katabasis.content.packs import Pack
from katabasis.engine.events import Ruling
from katabasis.games.heroes.dungeon import Box, Corridor, Door, Room, Sight, Tomb
from katabasis.games.heroes.tomb.geometry import outline, squares
from katabasis.games.heroes.tomb.rekeying import retell, with_key
from katabasis.games.heroes.tomb.rooms import whereabouts
from katabasis.games.heroes.tomb.walls import as_seen, doors_on, walls_on
from katabasis.store.codec import write_turn
from tests.heroes.dungeons import KEEP, warren
from tests.heroes.party import Party
from tests.heroes.test_late_content import library_of
from tests.support.random_play import check_reloading


def read(text):
    return library_with([Pack("keep.toml", text)]).latest(Tomb)


KEY = read(KEEP)
HALL, TOWER, BARRACKS, HOARD, PIT, CISTERN = KEY.rooms
WEST, CROSSING, EAST, SOUTH, STUB = (one.box for one in KEY.corridors)


def party_in(key, *rooms):
    party = Party("Ana", library=library_of(key))
    for room in rooms:
        party.gm("enter_room", room=room)
    return party


def seen(party):
    return party.view("ana").tomb.seen


def corridors(party):
    return {box for one in seen(party) for box in one.corridors}


def with_sight(room, **changes):
    return replace(room, sight=replace(room.sight, **changes))


def same_to_players(one, other, *rooms):
    parties = party_in(one), party_in(other)
    for room in rooms:
        for party in parties:
            party.gm("enter_room", room=room)
        for seat in ("ana", ""):
            assert parties[0].bytes_for(seat) == parties[1].bytes_for(seat)


def test_a_secret_door_and_all_behind_it_are_wall_to_players():
    plain = with_sight(HALL, doors=HALL.sight.doors[:1])
    without = replace(KEY, rooms=(plain, TOWER, BARRACKS, PIT, CISTERN), corridors=KEY.corridors[:4])
    same_to_players(KEY, without, "hall", "tower", "barracks", "cistern")


def test_a_branch_to_a_secret_door_is_not_on_the_map():
    hidden = with_sight(BARRACKS, doors=(replace(BARRACKS.sight.doors[0], secret=True),))
    one = replace(KEY, rooms=(HALL, TOWER, hidden, HOARD, PIT, CISTERN))
    other = replace(
        KEY, rooms=(HALL, TOWER, HOARD, PIT, CISTERN), corridors=KEY.corridors[:3] + KEY.corridors[4:]
    )
    same_to_players(one, other, "hall", "tower")


def test_stairs_do_not_say_where_they_lead():
    elsewhere = with_sight(TOWER, stairs=(replace(TOWER.sight.stairs[0], to="pit"),))
    same_to_players(KEY, replace(KEY, rooms=(HALL, elsewhere, *KEY.rooms[2:])), "hall", "tower")


def test_players_cannot_count_the_floors_or_measure_the_map():
    rooms = (HALL, TOWER, BARRACKS, HOARD, with_sight(CISTERN, floor=1))
    same_to_players(KEY, replace(KEY, rooms=rooms, floors=KEY.floors[::2], width=90), "tower", "cistern")
    floors = [(one.sight.floor, one.floor) for one in seen(party_in(KEY, "cistern", "tower"))]
    assert floors == [(0, "The cistern"), (1, "The keep")]


@pytest.mark.parametrize("side", ["hall", "hoard"])
def test_a_secret_door_is_found_from_either_side_and_can_be_hidden_again(side):
    party = party_in(KEY, "hall", "hoard")
    before = seen(party)
    assert ([len(one.sight.doors) for one in before], corridors(party)) == ([1, 0], set())
    door = next(key for key in party.truth.tomb.layout.secrets if key.startswith(side))
    party.gm("find_door", door=door)
    assert ([len(one.sight.doors) for one in seen(party)], corridors(party)) == ([2, 1], {STUB})
    party.gm("hide_door")
    assert seen(party) == before


def test_players_are_told_of_a_found_door_only_near_their_map():
    near, far = party_in(KEY, "hall"), party_in(KEY, "cistern")
    before = far.log("ana")
    for party in (near, far):
        party.gm("find_door", door="hoard:1:0:n")
    assert near.log("ana")[-1] == "The party finds a secret door."
    assert b"hoard" not in near.bytes_for("ana")
    assert far.log("ana") == before


def test_a_room_that_players_have_no_name_for_goes_by_its_dungeon():
    places = [whereabouts(party_in(KEY, room).truth) for room in ("hall", "barracks")]
    assert places == ["The Drowned Keep: A wet hall", "The Drowned Keep"]


def test_the_log_does_not_name_a_room_twice():
    hall = with_sight(HALL, read="A wet hall, and cold.")
    assert party_in(replace(KEY, rooms=(hall, *KEY.rooms[1:])), "hall").log("ana")[-1] == hall.sight.read


def test_a_door_in_a_shared_wall_is_in_both_rooms_and_secret_if_either_says_so():
    door = Door(2, 0, 2, 1)
    west = Room("west", "West", Sight(box=Box(0, 0, 2, 2), doors=(door,)))
    east = Room("east", "East", Sight(box=Box(2, 0, 2, 2)))
    assert seen(party_in(Tomb("two", "Two", rooms=(west, east)), "east"))[0].sight.doors == (door,)
    east = with_sight(east, doors=(Door(2, 1, 2, 0, secret=True),))
    assert seen(party_in(Tomb("two", "Two", rooms=(west, east)), "west"))[0].sight.doors == ()


def test_players_get_the_corridors_that_they_walked_and_the_turnings_that_they_passed():
    party = party_in(KEY, "hall")
    assert corridors(party) == set()
    party.gm("enter_room", room="tower")
    assert corridors(party) == {WEST, CROSSING, EAST}
    assert seen(party)[1].onward == (Door(9, 4, 10, 4, arch=True),)
    party.gm("enter_room", room="barracks")
    assert corridors(party) == {WEST, CROSSING, EAST, SOUTH}
    assert not any(one.onward for one in seen(party))


def test_a_room_can_be_shown_without_entering_it_and_hidden_again():
    party = party_in(KEY, "tower")
    party.gm("show_room", room="cistern")
    assert (seen(party)[1].glimpsed, party.view("ana").tomb.place) == (True, 0)
    assert not party.offers("gm", "play_trigger")
    party.gm("enter_room", room="cistern")
    assert party.log("ana")[-1] == "Black water."
    party.gm("hide_room", room="cistern")
    assert party.view("ana").tomb.place is None
    assert "Black water" not in repr((party.view("ana"), party.log("ana")))
    party.gm("enter_room", room="cistern")
    assert [one.sight.name for one in seen(party)] == ["A round room", "Black water"]


def test_a_sealed_room_does_not_seal_a_door_on_the_floor_above_it():
    tower = with_sight(TOWER, doors=(Door(14, 1, 15, 1, sealed=True),))
    key = replace(KEY, rooms=(tower, replace(CISTERN, sealed_until="stir")))
    assert not seen(party_in(key, "tower"))[0].sight.doors[0].sealed


def rekeyed(party, key):
    ruling = Ruling(with_key(party.truth, 0, key), party.table.game.evolve, None)
    retell(ruling, 0)
    return ruling


def test_an_edit_tells_players_only_what_changed_of_what_they_had_seen():
    party = party_in(KEY, "hall", "tower")
    assert not rekeyed(
        party, replace(KEY, rooms=(replace(HALL, secrets="New"), TOWER, BARRACKS, CISTERN))
    ).entries
    ((told, _),) = rekeyed(party, replace(KEY, rooms=(with_sight(HALL, read="Dry."), *KEY.rooms[1:]))).entries
    assert (told.place, told.sight.read) == (0, "Dry.")


def test_play_survives_the_erasing_of_the_partys_room_with_its_trigger_and_monster():
    party = party_in(KEY, "hall", "cistern")
    party.gm("play_trigger", trigger="stir")
    state = rekeyed(party, replace(KEY, rooms=(HALL, BARRACKS), monsters=())).state
    tomb, game = state.tomb, party.table.game
    assert (tomb.place, tomb.tries, tomb.foes, tomb.shown) == (None, {}, {}, {"hall"})
    assert [one.sight.name for one in tomb.mapped] == ["A wet hall"]
    events = [event for _, event in party.table.history("gm") if isinstance(event, game.events)]
    assert any("since erased" in game.describe(state, event) for event in events)
    assert game.legal(state, "gm")


def test_a_dungeon_needs_no_rooms():
    party = party_in(read('[[tomb]]\nid = "new"\ntitle = "New"'))
    assert not party.offers("gm", "enter_room")
    assert party.view("gm").tomb.key.rooms == ()


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('to = "cistern"', 'to = "well"', "“well” is not among"),
        ("x = 15, y = 3, to", "x = 25, y = 3, to", "is not in the room"),
        ("sight.floor = 2", "sight.floor = 3", "the last is 2"),
        ("x = 12, y = 11,", "x = 39, y = 11,", "wings"),
        ('"The keep" }', '"The keep", image = "0123456789abcdef0123456789abcdef" }', "image"),
        ("sight.box = { x = 2, y = 7, width = 3, height = 3 }", "", "must cover some of"),
    ],
)
def test_a_flaw_in_a_pack_is_named(right, wrong, said):
    with pytest.raises(FaultyPack, match=said):
        read(KEEP.replace(right, wrong))


def test_a_rooms_walls_close_round_it():
    assert len(squares(TOWER.sight)) == 21
    for room in KEY.rooms:
        ends = Counter(end for line in outline(room.sight) for end in (line[0], line[-1]))
        loose = [end for end, times in ends.items() if times % 2]
        assert all(sum(abs(x - a) + abs(y - b) < 0.05 for a, b in loose) == 2 for x, y in loose), room.id


def test_the_players_plan_has_wall_where_the_gms_has_a_secret_door():
    def walled(key):
        runs = (pair for line in walls_on(key, 0) for pair in pairwise(line))
        return any(a[1] == b[1] == 6 and a[0] <= 3 < b[0] for a, b in runs)

    assert (walled(KEY), walled(as_seen(KEY))) == (False, True)
    assert (len(doors_on(KEY, 0)), len(doors_on(as_seen(KEY), 0))) == (5, 3)


def test_a_step_in_a_big_dungeon_tells_only_of_the_rooms_next_to_it():
    party = party_in(warren(), *(f"r{n}" for n in range(1, 30)))
    before = party.table.revision("ana")
    party.gm("enter_room", room="r30")
    assert party.table.revision("ana") - before <= 4


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_gm_does_players_have_only_what_is_shown_and_found(seed):
    rng = Random(seed)
    key = replace(KEY, corridors=(*KEY.corridors, Corridor(Box(20, 1, 1, 3), ("hall", "pit"))))
    party = party_in(key)
    for _ in range(60):
        verbs = ("enter_room", "show_room", "hide_room", "find_door", "hide_door", "leave_tomb")
        offer = rng.choice([offer for verb in verbs for offer in party.offers("gm", verb)])
        party.gm(
            offer.move.verb, **{one.name: rng.choice(one.choices)[0] for one in offer.blanks if one.choices}
        )
        tomb = party.truth.tomb
        assert {one.sight.box for one in seen(party) if not one.hidden} == {
            tomb.room(room).sight.box for room in tomb.shown
        }
        assert (STUB in corridors(party)) == (bool(tomb.doors_found) and tomb.shown >= {"hall", "hoard"})
        assert not any(door.secret for one in seen(party) for door in one.sight.doors)
    check_reloading(party, [write_turn(party.table.game, turn) for turn in party.table.turns])

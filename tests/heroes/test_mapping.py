from dataclasses import replace
from random import Random

import pytest

from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.export.dungeon import Dungeon, dungeon_in_packs
from katabasis.export.dungeon_pack import dungeon_pack
from katabasis.games.heroes.dungeon import Box
from katabasis.games.heroes.mapping.offers import EDITS
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.store.codec import write_turn
from tests.heroes.party import Party
from tests.support.random_play import check_reloading, check_secrets, scribble

TOMB, MILL = "exiles-tomb", "dungeon-2"


class Mapped(Party):
    """Two rooms of a mill, and a corridor between them."""

    def __init__(self):
        super().__init__("Ana")
        self.gm("new_dungeon", title="The Mill")
        self.edit("draw_room", x=2, y=2, width=4, height=4)
        self.edit("draw_room", x=10, y=2, width=4, height=4)
        self.edit("draw_corridor", x=3, y=3, to_x=12, to_y=3)

    def edit(self, verb, dungeon=MILL, **fields):
        return self.gm(verb, dungeon=dungeon, **fields)

    def key(self, dungeon=MILL):
        return next(one.key for one in self.truth.dungeons if one.key.id == dungeon)

    def enter(self, *rooms):
        self.gm("enter_dungeon", dungeon=MILL)
        for room in rooms:
            self.gm("enter_room", room=room)

    def doors(self, room):
        return [(one.x1, one.y1, one.secret) for one in self.key().rooms[room].sight.doors]


@pytest.fixture
def table():
    return Mapped()


def test_a_corridor_stops_at_rooms_and_gets_its_doors(table):
    assert [one.box for one in table.key().corridors] == [Box(6, 3, 4, 1)]
    assert (table.doors(0), table.doors(1)) == ([(6, 3, False)], [(10, 3, False)])
    table.edit("draw_room", x=8, y=10)
    table.edit("draw_corridor", x=6, y=5, to_x=8, to_y=9)
    assert [one.box for one in table.key().corridors[1:]] == [Box(6, 5, 3, 1), Box(8, 6, 1, 4)]
    assert (table.doors(0)[1], table.doors(2)) == ((6, 5, False), [(8, 10, False)])


def test_doors_and_stairs_go_with_their_room(table):
    table.edit("draw_stairs", x=5, y=5, to="room-2")
    table.edit("place_room", room="room-1", x=0, y=1)
    assert table.doors(0) == [(4, 2, False)]
    table.edit("place_room", room="room-1", width=2)
    (stairs,) = table.key().rooms[0].sight.stairs
    assert (table.doors(0), stairs.x, stairs.y, stairs.to) == ([(2, 2, False)], 1, 4, "room-2")


def test_the_map_grows_to_hold_a_room(table):
    table.edit("draw_room", x=100, y=196)
    assert (table.key().width, table.key().height) == (104, 200)


def test_monsters_and_loot_are_ready_to_play(table):
    table.edit("stock_monsters", room="room-1", name="Goblin", count="3", hp=7)
    table.edit("stock_monsters", room="room-2", name=" goblin", count="1D4")
    table.edit("stock_loot", room="room-1", name="A silver key", dc=12)
    assert len(table.key().monsters) == 1
    table.enter("room-1")
    assert [foe.hp for foe in table.truth.tomb.foes.values()] == [7, 7, 7]
    table.gm("play_trigger", trigger=table.key().rooms[0].triggers[1].id, dice=[12])
    assert "A silver key" in str(table.view("ana"))


def test_an_edit_changes_only_what_it_names(table):
    before = table.key(TOMB)
    (event,) = table.edit("write_room", TOMB, room="family", secrets="")
    assert [one.id for one in event.rooms] == ["family"]
    table.edit("write_trigger", TOMB, room="family", trigger="tripwire", target=9)
    family = before.rooms[3]
    family = replace(family, secrets="", triggers=(replace(family.triggers[0], dc=9), *family.triggers[1:]))
    assert table.key(TOMB) == replace(before, rooms=(*before.rooms[:3], family, before.rooms[4]))
    table.gm("undo")
    table.gm("undo")
    assert table.key(TOMB) == before


def test_erasing_takes_away_what_depended_on_it(table):
    table.gm("enter_room", room="gestalt", quietly=True)
    table.gm("play_trigger", trigger="prayer")
    table.edit("erase", TOMB, which="gestalt")
    key = table.key(TOMB)
    assert (key.goal, key.rooms[-1].sealed_until, len(key.corridors)) == (None, None, 2)
    assert (table.view("ana").tomb.place, table.table.known("ana").tomb.mapped) == (None, [])
    assert table.log()[-1] and table.log("ana")[-1]


def test_players_follow_changes_to_rooms_that_they_know(table):
    table.enter("room-1")
    table.edit("write_room", room="room-1", seen_as="The wheelhouse", read="It turns.")
    table.edit("place_room", room="room-1", y=1)
    (seen,) = table.view("ana").tomb.seen
    assert (seen.sight.name, seen.sight.read, seen.sight.box.y) == ("The wheelhouse", "It turns.", 1)


UNSEEN = [
    ("write_room", {"room": "room-1", "name": "The ambush", "secrets": "An ambush."}),
    ("write_room", {"room": "room-2", "seen_as": "A vault", "read": "Gold."}),
    ("write_dungeon", {"about": "The miller did it."}),
    ("stock_monsters", {"room": "room-1", "name": "Mimic", "hp": 30}),
    ("stock_loot", {"room": "room-1", "name": "A ruby"}),
    ("write_trigger", {"room": "room-1", "label": "A pit", "read": "You fall."}),
    ("draw_door", {"x": 2, "y": 2, "kind": "secret"}),
    ("draw_corridor", {"x": 3, "y": 4, "to_x": 3, "to_y": 9}),
    ("draw_room", {"x": 2, "y": 10, "round": True}),
    ("draw_room", {"x": 60, "y": 60}),
    ("place_room", {"room": "room-2", "height": 8}),
    ("write_floor", {"floor": 1, "name": "The oubliette"}),
    ("draw_room", {"floor": 1, "x": 2, "y": 2}),
    ("erase", {"which": "room-2"}),
    ("erase", {"what": "floor", "which": "1"}),
    ("write_room", {"dungeon": TOMB, "room": "prince", "read": "Empty."}),
    ("remove_dungeon", {"dungeon": TOMB}),
]


def test_two_worlds_that_differ_in_unseen_edits_send_players_the_same_bytes(table):
    untouched = Mapped()
    for world in (table, untouched):
        world.enter("room-1")
    for verb, fields in UNSEEN:
        assert table.edit(verb, **fields), verb
        for seat in ("ana", ""):
            assert table.bytes_for(seat) == untouched.bytes_for(seat), (verb, fields)


def test_a_removed_dungeon_leaves_the_others_and_the_log_as_they_were(table):
    table.gm("enter_room", room="offering")
    table.gm("play_trigger", trigger="search", outcome="no")
    table.gm("enter_dungeon", dungeon=MILL)
    log = table.log()
    table.edit("remove_dungeon", TOMB)
    table.gm("new_dungeon")
    table.gm("enter_room", room="room-1")
    assert table.log()[: len(log)] == log
    assert [one.id for one in table.view("gm").tomb.dungeons] == [MILL, "dungeon-3"]
    assert (table.view("ana").tomb.title, table.truth.tomb.found) == ("The Mill", 1)


@pytest.mark.parametrize(
    ("verb", "fields", "reason"),
    [
        ("draw_room", {"x": 198, "y": 0}, "leave the map"),
        ("draw_room", {"x": 1}, "a column and a row"),
        ("draw_room", {"x": 1, "y": 1, "floor": 3}, "no such floor"),
        ("draw_room", {"x": 20, "y": 20, "room": "room-1"}, "must touch"),
        ("draw_door", {"x": 4, "y": 4}, "wall of a room"),
        ("draw_stairs", {"x": 30, "y": 4}, "inside a room"),
        ("draw_stairs", {"x": 3, "y": 3, "to": "attic"}, "no room “attic”"),
        ("write_room", {"room": "room-1", "name": " "}, "cannot be empty"),
        ("write_room", {"room": "room-1", "sealed_until": "never"}, "never"),
        ("stock_monsters", {"room": "room-1", "name": "Orc"}, "hit points"),
        ("write_trigger", {"room": "room-1", "label": "Pit", "test": "check"}, "Give the DC"),
        ("write_trigger", {"room": "room-1", "label": "Pit", "damage": "2d"}, "Damage: "),
        ("erase", {"what": "corridor", "which": "7"}, "no such corridor"),
        ("erase", {"what": "floor", "which": "0"}, "keeps at least one"),
        ("erase", {"dungeon": TOMB, "what": "monster", "which": "shadow"}, "still in Prince"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(table, verb, fields, reason):
    with pytest.raises(Refusal, match=reason):
        table.edit(verb, **fields)


def test_a_full_room_refuses_more(table):
    for n in range(12):
        table.edit("stock_loot", room="room-1", name=f"Coin {n}")
    with pytest.raises(Refusal, match="at most 12"):
        table.edit("stock_loot", room="room-1", name="One more")


def _aimed(offer, key, rng):
    """At things that exist, which scribbled text never names."""
    wire, room = scribble(offer, rng), rng.choice(key.rooms)
    box, flags = room.sight.box, [one.flag for one in key.triggers]

    def among(things):
        return rng.choice([one.id for one in things] or [""])

    which = {"room": room.id, "trigger": among(key.triggers), "monster": among(key.monsters)}
    aims = {
        "dungeon": key.id,
        "room": "" if wire["verb"] == "draw_room" and rng.random() < 0.6 else room.id,
        "floor": room.sight.floor + (wire["verb"] == "write_floor"),
        "corridor": rng.randrange(6),
        "which": which.get(wire.get("what"), str(rng.randrange(3))),
        "trigger": rng.choice(["", among(room.triggers)]),
        "to": among(key.rooms),
        "monster": among(key.monsters),
        "loot": among(key.loot),
        "needs": rng.sample(flags, min(len(flags), 1)),
        "sealed_until": rng.choice(["", *flags]),
        "damage": "1d6",
        "count": "2",
        "image": "",
        **{name: max(box.x + rng.randint(-3, 6), 0) for name in ("x", "to_x")},
        **{name: max(box.y + rng.randint(-3, 6), 0) for name in ("y", "to_y")},
        **{name: rng.randint(1, 6) for name in ("width", "height")},
        **({"kind": among(key.monsters)} if wire["verb"] == "write_monster" else {}),
    }
    return wire | {name: value for name, value in aims.items() if name in wire}


def check_packs(campaign):
    for key in (one.key for one in campaign.dungeons):
        loaded = dungeon_in_packs([Pack("saved.toml", dungeon_pack(Dungeon(key, {})).decode())]).key
        unpictured = tuple(replace(one, image="") for one in key.floors)
        assert loaded == replace(key, id=loaded.id, floors=unpictured)


def test_a_drawn_dungeon_is_saved_under_an_id_that_another_campaign_can_take(table):
    table.edit("write_floor", floor=1)
    check_packs(table.truth)
    assert b'id = "the-mill"' in dungeon_pack(Dungeon(table.truth.dungeons[1].key, {}))


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(2, 6))])
def test_random_edits_in_mid_play_keep_every_dungeon_whole(table, seed):
    rng, verbs, changed = Random(seed), {kind.verb for kind in EDITS}, set()
    playing = {"enter_room", "play_trigger", "enter_dungeon", "show_room", "find_door", "hit_monster", "undo"}
    for step in range(400):
        if step % 50 == 49:
            check_packs(table.truth)
        offer = rng.choice([one for one in table.offers("gm") if one.move.verb in verbs | playing])
        key, verb = rng.choice(table.truth.dungeons).key, offer.move.verb
        before = {"ana": table.bytes_for("ana")}
        try:
            told = table.post(
                "gm", _aimed(offer, key, rng) if verb in verbs and key.rooms else scribble(offer, rng)
            )
        except Refusal as refusal:
            assert "spoil" not in refusal.reason or not key.rooms
            continue
        changed |= {verb} if told else set()
        check_secrets(table, before)
        assert not [flaw for one in table.truth.dungeons for flaw in tomb_flaws(one.key)]
    assert len(verbs - changed) <= 2
    game = table.table.game
    check_reloading(table, [write_turn(game, turn) for turn in table.table.turns])
    told = [event for _, event in table.table.history("gm") if isinstance(event, game.events)]
    game.check_import(told[::-1])

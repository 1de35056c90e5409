"""Packs that the GM brings to a running campaign, and more than one dungeon."""

from dataclasses import replace
from random import Random

import pytest

from katabasis.content import our_library
from katabasis.engine.dice import Dice
from katabasis.engine.events import Ruling
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Turn
from katabasis.games.heroes.death.sheet import sheet_lines
from katabasis.games.heroes.dungeon import Box, Room, Sight, Tomb, Trigger
from katabasis.games.heroes.lore import Codex, FateTables, HostGame, Leaf, SoulLore
from katabasis.store.codec import write_turn
from tests.heroes.party import Party
from tests.support.random_play import check_reloading, scribble

OURS = our_library()
PLAYERS = ("ana", "bo", "")


def cave(key="cave"):
    drain = Trigger("drain", f"Drain the {key}", "Pull the plug.")
    pool = Room("pool", "Pool", Sight(f"A {key} pool", "It drips.", Box(0, 0, 2, 2)), "", triggers=(drain,))
    return Tomb(key, f"The Wet {key.title()}", "", "Water runs in.", 4, 4, (pool,), (), (), (), "drain")


LETTERS = Codex("letters", "The Letters", "", (Leaf("sinew", "To my sister", "Come home.", ""),))
FATES = replace(OURS.latest(FateTables), id="late", speakers=("A late crow",))
_SOULS = OURS.latest(SoulLore)
SOULS = replace(_SOULS, id="late", souls=tuple(replace(one, lost="Late words.") for one in _SOULS.souls))


def library_of(*items):
    shelves = {kind: dict(shelf) for kind, shelf in OURS.shelves.items()}
    for item in items:
        shelves[type(item)][item.id] = item
    return Library(shelves, frozenset((type(item), item.id) for item in items))


def bring(party, *items):
    game = party.table.game
    ruling = Ruling(party.truth, game.evolve, Dice(party.luck))
    game.add_content(ruling, library_of(*items))
    party.table.add(Turn("gm", tuple(ruling.entries)))


def seen(party):
    return [party.bytes_for(seat) for seat in PLAYERS]


def check_saved(party):
    game = party.table.game
    check_reloading(party, [write_turn(game, turn) for turn in party.table.turns])
    game.check_import(event for turn in party.table.standing_turns() for event, _ in turn.entries)


@pytest.mark.parametrize("item", [cave(), LETTERS, FATES, SOULS], ids=lambda item: type(item).__name__)
def test_only_the_gm_learns_what_was_added_and_undo_takes_it_out(item):
    party = Party("Ana", "Bo")
    party.gm("enter_room", room="offering")
    before, truth = seen(party), party.truth
    bring(party, item)
    assert seen(party) == before
    assert party.log()[-1].startswith("In secret")
    assert party.truth.tomb == truth.tomb
    check_saved(party)
    party.gm("undo")
    assert party.truth == truth


def test_each_dungeon_stays_as_the_party_left_it_and_the_log_still_reads():
    party = Party("Ana", "Bo")
    party.gm("enter_room", [3], room="prince")
    assert not party.offers("gm", "enter_dungeon")
    bring(party, cave())
    tombs = {seat: party.view(seat).tomb for seat in ("gm", "ana")}
    logs = {seat: party.log(seat) for seat in tombs}

    party.gm("enter_dungeon", dungeon="cave")
    assert (party.view("gm").tomb.key, party.view("gm").tomb.foes) == (cave(), {})
    assert party.view("ana").tomb.seen == ()
    assert b"Wet" not in party.bytes_for("ana")
    party.gm("enter_room", room="pool")
    party.gm("play_trigger", trigger="drain")
    in_the_cave = party.view("ana").tomb
    assert (in_the_cave.title, in_the_cave.purified) == ("The Wet Cave", True)
    assert {seat: party.log(seat)[: len(log)] for seat, log in logs.items()} == logs

    party.gm("enter_dungeon", dungeon="exiles-tomb")
    assert {seat: party.view(seat).tomb for seat in tombs} == tombs
    assert party.log("ana")[-3:] == [
        "A cave pool. It drips.",
        "The Wet Cave is purified.",
        "The party returns to The Exile’s Tomb.",
    ]
    assert "Drain the cave. Done." in party.log()
    party.gm("enter_dungeon", dungeon="cave")
    assert party.view("ana").tomb == in_the_cave
    check_saved(party)


def test_players_cannot_count_the_dungeons_that_they_have_not_found():
    one, many = Party("Ana", "Bo"), Party("Ana", "Bo")
    bring(one, cave())
    bring(many, cave("mine"), cave("well"), cave())
    many.gm("enter_dungeon", dungeon="well")
    for party in (one, many):
        party.gm("enter_dungeon", dungeon="cave")
        party.gm("enter_room", room="pool")
    assert seen(one) == seen(many)
    assert one.table.known("ana") == many.table.known("ana")


def test_a_new_campaign_starts_in_the_last_tomb_of_its_packs_and_shelves_the_rest():
    tomb = Party(library=library_of(cave("mine"), cave())).view("gm").tomb
    assert (tomb.key.id, [one.id for one in tomb.dungeons]) == ("cave", ["cave", "mine"])


def test_late_leaves_join_the_codex_under_their_own_title_even_if_an_id_is_taken():
    party = Party("Ana")
    party.gm("reveal_leaf", leaf="sinew")
    bring(party, LETTERS)
    assert party.view("gm").codex.book.leaves[:-1] == OURS.latest(Codex).leaves
    party.gm("reveal_leaf", leaf="sinew-2")
    handouts = party.view("ana").codex.handouts
    assert [one.book for one in handouts.values()] == [OURS.latest(Codex).title, "The Letters"]
    assert handouts["sinew-2"].text == "Come home."


def test_late_fate_tables_spin_only_new_fates():
    party = Party("Ana", "Bo")
    party.gm("decide_fate", who="ana")
    (spun,) = party.view("gm").fates.open
    bring(party, FATES)
    party.gm("decide_fate", who="bo")
    old, new = party.view("gm").fates.open
    assert (old, new.speaker) == (spun, "A late crow")


def test_late_souls_reach_a_players_sheet_with_the_next_soul_that_is_lost():
    party = Party("Ana", host="5e")
    bring(party, SOULS)
    party.gm("pass_time")
    assert party.table.known("ana").death.lore == _SOULS
    party.gm("set_souls", gone=["blue"])
    assert list(sheet_lines(party.table.known("ana"), "ana")) == ["Blue soul lost. Late words."]
    assert len(party.gm("set_souls", gone=["blue", "red"])) == 1


@pytest.mark.parametrize(
    ("items", "reason"),
    [
        ([cave("exiles-tomb")], "already has a dungeon"),
        ([cave(f"cave-{n}") for n in range(100)], "at most 100 dungeons"),
        ([replace(OURS.latest(HostGame), id="late")], "only when a campaign starts"),
    ],
)
def test_what_a_campaign_cannot_take_is_refused(items, reason):
    with pytest.raises(Refusal, match=reason):
        bring(Party(), *items)


@pytest.mark.parametrize("seed", range(3))
def test_players_always_have_the_gms_map_however_the_party_wanders(seed):
    party, rng = Party("Ana", "Bo", seed=seed), Random(seed)
    bring(party, cave(), replace(OURS.latest(Tomb), id="twin", title="The Twin"))
    verbs = ("enter_dungeon", "enter_room", "leave_tomb", "play_trigger", "clear_trigger", "hit_monster")
    for _ in range(120):
        offer = rng.choice([offer for offer in party.offers("gm") if offer.move.verb in verbs])
        try:
            party.post("gm", scribble(offer, rng))
        except Refusal:
            party.post("gm", offer.wire())
        theirs, true = party.view("ana").tomb, party.view("gm").tomb
        assert vars(theirs).items() <= vars(true).items()
    check_saved(party)

"""The Five Towers as written, and with a campaign's own souls in it."""

import gzip
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from katabasis.content import library_with, our_library, our_packs
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.host_terms import in_host_terms, ours_in_host_terms
from katabasis.games.heroes.lore import SOULS, Codex, HostGame, Term
from katabasis.games.heroes.lost.off_duty import greetings
from katabasis.store.codec import write_turn
from tests.heroes.party import Party
from tests.heroes.towers import TOWERS, go_down, meet, room_of
from tests.support.api import Remote, bearer
from tests.support.random_play import check_reloading, scribble

ROOMS = {room.id: room for room in TOWERS.rooms}
KEYS = ("ivory", "wax", "iron", "gold", "red")
PLAYERS = ("ana", "bo", "")


def bereft(*souls, **options):
    party = Party("Ana", "Bo", **options)
    party.gm("pass_time", amount=2, unit="days")
    party.gm("set_souls", who="ana", gone=list(souls), where="the mill")
    return go_down(party)


def seen(party):
    return [party.bytes_for(seat) for seat in PLAYERS]


def test_a_new_campaign_still_opens_with_the_exiles_tomb():
    assert [one.key.id for one in Party().truth.dungeons] == ["exiles-tomb"]


def test_it_is_a_pack_like_any_users():
    text = next(pack.text for pack in our_packs() if pack.name == "towers.toml")
    library = library_with([Pack("mine.toml", text.replace('"five-towers"', '"mine"'))])
    party = Party("Ana", library=library, host="mazes")
    party.gm("set_souls", who="ana", gone=["red"])
    assert "Ana’s laugh" in meet(party, "ana.red")
    assert "Defence Class" in party.truth.tomb.monster("shepherd").line


def test_every_leaf_of_the_codex_helps_in_more_than_one_room():
    used = Counter(clue.leaf for room in TOWERS.rooms for clue in room.leaves)
    assert set(used) == {leaf.id for leaf in our_library().latest(Codex).leaves}
    assert min(used.values()) >= 2


@pytest.mark.parametrize("key", KEYS)
def test_each_key_is_got_in_several_ways_and_opens_one_tower(key):
    (door,) = (room for room in TOWERS.rooms if room.sealed_until == key)
    ways = [(room, one) for room in TOWERS.rooms for one in room.triggers if one.flag == key]
    assert len([room for room, _ in ways if room.sight.floor == 0 and not room.sealed_until]) >= 2
    for room, way in ways:
        party = go_down(Party("Ana"))
        with pytest.raises(Refusal, match="sealed"):
            party.gm("enter_room", room=door.id)
        party.gm("enter_room", room=room.id, break_in=True)
        party.gm("play_trigger", trigger=way.id, outcome="yes")
        party.gm("enter_room", room=door.id)
        assert [item.name for item in party.truth.items.all.values()] == [f"The {key} key"]


def test_the_rooms_are_all_joined_and_the_stairs_go_both_ways():
    joins = [set(one.joins) for one in TOWERS.corridors]
    for room in TOWERS.rooms:
        for to in filter(None, (stairs.to for stairs in room.sight.stairs)):
            assert room.id in [back.to for back in ROOMS[to].sight.stairs]
            joins.append({room.id, to})
    reached = {"lodge"}
    for _ in ROOMS:
        reached = reached.union(*(pair for pair in joins if pair & reached))
    assert reached == set(ROOMS)


@pytest.mark.parametrize(
    "way",
    [
        ("pot", "brand"),
        ("bung", "cut"),
        ("alkon", "pare"),
        ("bellwether", "cold-hand", "pit", "forfeit", "wrest", "five-doors"),
    ],
    ids=lambda way: way[-1],
)
def test_the_shepherd_ends_only_once_he_is_mortal(way):
    party = go_down(Party("Ana"))
    party.gm("enter_room", room="plain")
    party.gm("play_trigger", trigger="scent")
    party.gm("set_monster", points=0)
    for trigger in way:
        assert not party.truth.talismans
        room = next(one for one in TOWERS.rooms if trigger in [its.id for its in one.triggers])
        party.gm("enter_room", room=room.id, break_in=True)
        assert party.truth.tomb.is_open(party.truth.tomb.trigger(trigger))
        party.gm("play_trigger", trigger=trigger, outcome="yes")
    assert party.truth.talismans


@pytest.mark.parametrize("soul", SOULS)
def test_a_soul_climbs_while_it_is_gone_and_says_whose_it_is(soul):
    party, rooms = bereft(soul), []
    for days in (6, 1, 53):
        party.gm("pass_time", amount=days, unit="days")
        rooms.append(list(ROOMS).index(room_of(party, f"ana.{soul}")))
        words = meet(party, f"ana.{soul}")
        assert "Ana" in words
        assert all(part in words.lower() for part in ("on day 3", "the mill"))
        assert not re.search(r"[.!?] “?the mill", words)
        assert "{" not in words
        party.gm("take_back_soul_step", soul=f"ana.{soul}")
    assert rooms[0] < rooms[1] < rooms[2]


def test_a_soul_that_has_been_met_climbs_no_further():
    party = bereft("white")
    meet(party, "ana.white")
    party.gm("pass_time", amount=1, unit="years")
    assert room_of(party, "ana.white") == "cloakroom"


def test_a_party_that_has_lost_none_fetches_a_strangers():
    party = go_down(Party("Ana"))
    party.gm("hire_party")
    assert not party.offers("gm", "hire_party")
    assert "Gorgo" in meet(party, "stranger.1")
    party.gm("win_soul")
    party.gm("bring_soul_home")
    assert party.log("ana")[-1].startswith("Gorgo's Red soul comes home. Gorgo blinks")


def test_a_stranger_is_as_thankful_when_their_dungeon_has_been_removed():
    party = go_down(Party("Ana"))
    party.gm("hire_party")
    meet(party, "stranger.1")
    party.gm("win_soul")
    party.gm("enter_dungeon", dungeon="exiles-tomb")
    party.gm("remove_dungeon", dungeon=TOWERS.id)
    assert party.gm("bring_soul_home")[0].words.startswith("Gorgo blinks")


def test_death_remembers_who_has_beaten_him():
    party = go_down(Party("Ana", "Bo", "Cy"))
    party.gm("note_numbers", who="bo", wins=2)
    said = dict(greetings(party.truth, ROOMS["garden"].death))
    assert "beaten me twice" in said["Bo"]
    assert "haven’t met" in said["Ana and Cy"]


def test_its_rules_are_in_the_host_games_terms():
    key = go_down(Party(host="mazes")).truth.tomb.key
    lines = [one.line for one in key.monsters] + [one.rule for one in key.triggers]
    lines += [one.text for one in key.loot] + [f"{one.secrets} {one.warning}" for one in key.rooms]
    assert not re.findall(
        r"\b(?:AC|HP|DC|Strength|Dexterity|Wisdom|Charisma|Intelligence)\b", " ".join(lines)
    )
    assert go_down(Party(host="5e")).truth.tomb.key == TOWERS


def test_it_is_put_into_a_hosts_terms_only_once():
    host = replace(our_library().shelf(HostGame)["5e"], terms=(Term("AC", "rising AC"),))
    key = in_host_terms(host, ours_in_host_terms(host, TOWERS))
    assert key.monsters[0].line == f"rising {TOWERS.monsters[0].line}"


def test_where_a_soul_is_changes_no_byte_that_a_player_gets():
    one, other = bereft("blue"), bereft("blue")
    other.gm("place_soul", soul="ana.blue", room="lodge")
    for party in (one, other):
        party.gm("enter_room", room="lodge")
    assert seen(one) == seen(other)


def test_players_hear_a_soul_but_not_what_it_wants():
    party = bereft("blue")
    (haunt,) = ROOMS["toll"].souls
    assert b"turnstile" not in party.bytes_for("ana")
    meet(party, "ana.blue")
    told = party.bytes_for("bo").decode()
    assert "sparks, doves" in told
    assert haunt.wants[:40] not in told
    assert haunt.willing[:40] not in told


def test_souls_lost_in_a_released_campaign_are_there(client):
    save = gzip.decompress((Path(__file__).parents[1] / "formats/1/campaign.json.gz").read_bytes())
    table = Remote(client, made=client.post("/api/tables/import", content=save))
    added = client.post(f"{table.url}/library/five-towers", headers=bearer(table.tokens["gm"]))
    assert added.status_code == 200
    lost = table.play("gm", "enter_dungeon", dungeon="five-towers")["state"]["death"]["lost"]
    assert all(one["room"] for one in lost)
    table.play("gm", "enter_room", room=lost[0]["room"], break_in=True)
    told = table.play("gm", "meet_soul", soul=lost[0]["id"])["log"][-1]["text"]
    assert lost[0]["where"] in told
    assert f"all the magic {lost[0]['owner']} had" in told


@pytest.mark.parametrize("seed", range(2))
def test_any_order_of_steps_is_saved_and_imports(seed):
    party, random = bereft("blue", "mineral"), Random(seed)
    party.gm("set_souls", who="bo", gone=["blue", "white"])
    for _ in range(100):
        offers = [one for one in party.offers("gm") if re.search("soul|spell|hire|home", one.move.verb)]
        lost = party.view("gm").death.lost
        if rooms := [one.room for one in lost if one.room]:
            party.gm("enter_room", room=random.choice(rooms), break_in=True, quietly=True)
        try:
            party.post("gm", scribble(random.choice(offers), random))
        except Refusal:
            continue
        for seat in PLAYERS:
            party.bytes_for(seat)
    game = party.table.game
    check_reloading(party, [write_turn(game, turn) for turn in party.table.turns])
    game.check_import(event for turn in party.table.standing_turns() for event, _ in turn.entries)


def test_the_manuals_pack_works():
    manual = (Path(__file__).parents[2] / "docs/towers.md").read_text(encoding="utf-8")
    party = Party(
        "Ana", library=library_with([Pack("well.toml", manual.split("```")[1].removeprefix("toml"))])
    )
    party.gm("hire_party")
    assert meet(party, "stranger.1") == "A white light is digging. It left Ione 10 days ago."


def test_a_soul_that_is_called_back_is_no_more_willing_than_it_was():
    party = bereft("blue")
    meet(party, "ana.blue")
    party.gm("let_soul_go")
    party.gm("take_back_soul_step")
    assert [one.stage for one in party.view("gm").death.lost] == ["met"]


def test_a_soul_outlasts_the_dungeon_that_it_was_put_in():
    party = Party("Ana")
    party.gm("set_souls", who="ana", gone=["blue"])
    party.gm("place_soul", room="prince")
    assert room_of(go_down(party), "ana.blue") == ""
    party.gm("remove_dungeon", dungeon="exiles-tomb")
    assert room_of(party, "ana.blue") == "toll"


def test_rewriting_a_room_keeps_its_souls():
    party = bereft("blue")
    party.gm("write_room", dungeon=TOWERS.id, room="toll", name="The Booth")
    assert "sparks, doves" in meet(party, "ana.blue")


def test_a_real_fight_is_remembered_by_death_and_by_the_soul_that_he_took():
    party = Party("Ana")
    party.gm("note_numbers", who="ana", best_score=15)
    party.gm("someone_died", who="ana", where="Thebes")
    party.gm("summon_death", hit_points=1)
    party.gm("rend", [1])
    party.gm("attack_death", [20, 1], attack=0, damage="1d8")
    ((_, words),) = greetings(party.truth, ROOMS["garden"].death)
    assert "beaten me once. I keep going over it: Thebes, on day 1." in words
    assert "I left on day 1. Thebes" in meet(go_down(party), "ana.blue")

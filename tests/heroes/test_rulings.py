"""What a GM types or taps on an ordinary evening has the result that they meant."""

from pathlib import Path

import pytest

from katabasis.content import our_library
from katabasis.content.packs import Pack, read_packs
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.fates.losses import is_a_level
from katabasis.games.heroes.lore import FateTables
from tests.heroes.party import Party

OUR_TOMB = Path(__file__).parents[2] / "src/katabasis/content/data/tomb.toml"


def among_shadows():
    party = Party("Ana", "Bo")
    party.gm("give_item", holder="bo", talisman=True)
    party.gm("enter_room", room="prince", dice=[1])
    return party


@pytest.mark.parametrize("verb", ["break_talisman", "halve_spirits", "ward_soul"])
@pytest.mark.parametrize("he_has_come", [True, False])
def test_the_talisman_does_its_whole_job_wherever_it_is_broken(verb, he_has_come):
    party = among_shadows()
    party.gm("someone_died", who="ana")
    moves = [("summon_death", {"hit_points": 21}), (verb, {"who": "ana"})]
    for move, fields in moves if he_has_come else reversed(moves):
        party.gm(move, **fields)
    fight = party.truth.death.fight
    assert (fight.reaper.hit_points, fight.fighters["ana"].warded) == (11, True)
    assert [foe.hp for foe in party.truth.tomb.foes.values()] == [5]


@pytest.mark.parametrize("days", [0, 1])
def test_a_talismans_save_is_kept_for_the_fight_until_time_passes(days):
    party = among_shadows()
    party.gm("halve_spirits", who="ana")
    assert "Ana's next death save will succeed." in party.log("ana")
    if days:
        party.gm("pass_time")
    party.gm("someone_died", who="ana")
    assert party.truth.death.fighter("ana").warded == (not days)


@pytest.mark.parametrize(
    ("what", "gone"),
    [
        ("her horse", None),
        ("their father's sword", None),
        ("Their father, Nikos", "their father"),
        ("their good name", "their good name"),
        ("", "their father"),
    ],
)
def test_a_loss_takes_only_the_rung_that_it_names(what, gone):
    party = Party("Ana")
    ladder = party.truth.fates.ladder("ana")
    party.gm("take_loss", what=what)
    assert party.truth.fates.ladder("ana") == tuple(rung for rung in ladder if rung != gone)


def test_only_a_level_is_a_level():
    assert all(map(is_a_level, ["a level", "One level.", "an experience level"]))
    assert not any(map(is_a_level, ["their level-headed wife", "a level field", "the Leveller"]))


def test_letting_them_off_waives_one_loss_and_is_logged():
    party = Party("Ana")
    party.gm("decide_fate", result="sword")
    for _ in range(3):
        party.gm("take_stance", stance="drastic")
    party.gm("waive_loss")
    assert party.log()[-1] == "Ana is let off one loss, and still owes 2 for dodging a fated death."
    party.gm("waive_loss", every=True)
    assert not party.truth.fates.lot("ana").owed


@pytest.mark.parametrize("remedy", ["imbue_spell", "set_soul_timer", "someone_died"])
def test_a_timer_that_ran_out_is_not_due_once_it_is_dealt_with(remedy):
    party = Party("Ana")
    party.gm("decide_fate", result="city")
    party.gm("set_souls", gone=["vegetable"], dice=[2])
    party.gm("pass_time")
    party.gm("write_note")
    assert len(party.view("gm").campaign.fell_due) == 1
    party.gm(remedy)
    assert (party.view("gm").campaign.fell_due, party.deadlines()) == ((), ())


def test_a_donor_cannot_give_a_spell_twice_and_is_known_by_their_new_name():
    party = Party("Ana", "Bo")
    party.gm("set_souls", who="ana", gone=["blue", "red"])
    party.gm("imbue_spell", souls=["blue"], spell="Light", donor="bo")
    party.gm("edit_character", who="bo", name="Boreas")
    assert party.view("").death.spirits["ana"].gaps["blue"].spell.donor == "Boreas"
    with pytest.raises(Refusal, match="Boreas cannot cast light: it lives in Ana"):
        party.gm("imbue_spell", souls=["red"], spell="light", donor="Boreas")
    party.gm("imbue_spell", souls=["red"], spell="Light", donor="Boreas", scroll=True)


def test_the_statue_crumbles_when_the_last_shadow_is_removed():
    party = among_shadows()
    party.gm("remove_monster")
    assert "statue" in party.truth.tomb.flags


def test_the_second_to_fall_falls_where_the_first_did():
    party = Party("Ana", "Bo")
    party.gm("someone_died", who="ana", where="The ford")
    party.gm("someone_died", who="bo")
    assert party.truth.death.fighter("bo").where == "The ford"


def test_namesakes_are_told_apart_in_every_list():
    party = Party("Ana", "ana", "Ana (2)")
    labels = ["Ana", "ana (3)", "Ana (2)"]
    assert [label for _, label in party.offers("gm", "level_up")[0].blanks[0].choices] == labels
    assert [seat.title for seat in party.table.game.seats(party.truth)[1:]] == labels
    assert [one.name for one in party.view("").campaign.characters] == ["Ana", "ana", "Ana (2)"]
    party.gm("edit_character", who="ana", name="Zoë")
    assert party.truth.name("ana-2") == "ana"


def test_a_new_character_never_has_the_id_of_one_that_was_undone():
    party = Party("Ζωή")
    party.gm("undo")
    party.gm("add_character", name="Иван")
    assert list(party.truth.characters) == ["hero-2"]


def test_an_attack_rolls_every_kind_of_its_dice():
    party = Party("Ana")
    party.gm("someone_died")
    party.gm("summon_death", hit_points=30)
    party.gm("attack_death", attack=0, damage="1d8+1d6+3", dice=[20, 8, 6])
    assert party.truth.death.fight.reaper.hit_points == 13


@pytest.mark.parametrize(
    ("move", "times", "limit"),
    [
        ({"verb": "add_character"}, 59, "60 characters"),
        ({"verb": "give_item"}, 200, "200 items"),
        ({"verb": "decide_fate", "who": "ana", "result": "sword"}, 12, "12 open Fates"),
        ({"verb": "level_up", "who": "ana", "check": "free"}, 29, "level is 30"),
        ({"verb": "add_monster"}, 40, "40 monsters"),
    ],
)
def test_a_refusal_states_its_limit(move, times, limit):
    party = Party("Ana")
    for _ in range(times):
        party.post("gm", move)
    with pytest.raises(Refusal, match=limit):
        party.post("gm", move)


def test_a_dungeons_count_may_be_a_plain_number():
    text = OUR_TOMB.read_text("utf-8").replace("exiles-tomb", "mine").replace('count = "1d4"', "count = 3")
    party = Party("Ana", library=read_packs([Pack("mine.toml", text)], our_library()))
    party.gm("enter_room", room="prince")
    assert len(party.truth.tomb.foes) == 3


def test_the_undead_scale_with_the_partys_level_until_the_gm_sets_them():
    party = Party("Ana", "Bo")
    party.gm("edit_character", who="ana", level=5)
    party.gm("edit_monster", kind="shadow", hp=15, line="Cold.")
    party.gm("edit_character", who="bo", level=5)
    party.gm("add_monster", kind="shadow")
    assert party.truth.tomb.foes["monster-1"].hp == 21
    party.gm("edit_monster", kind="shadow", hp=4)
    party.gm("add_monster", kind="shadow")
    assert [foe.hp for foe in party.truth.tomb.foes.values()] == [4, 4]


def test_mazes_and_minotaurs_has_monsters_and_souls_in_its_own_terms():
    truth = Party().truth
    lines = [one.line for one in truth.tomb.key.monsters] + [one.text for one in truth.tomb.key.loot]
    words = " ".join(lines + [soul.lost + soul.filled for soul in truth.death.lore.souls])
    for foreign in ("AC", "DC", "Strength", "Dexterity", "Constitution", "Wisdom", "Charisma", "dvantage"):
        assert foreign not in words
    assert Party(host="5e").truth.tomb.key == our_library().latest(Tomb)


def test_the_content_keeps_to_its_source():
    tables, tomb = our_library().latest(FateTables), our_library().latest(Tomb)
    assert any("already done" in wording for wording in tables.rows[0].wordings)
    assert tables.to_die[2].wordings == ("To die in the cold",)
    assert max(len(one.spells) for one in tomb.loot) == 12
    assert "Kiss of Life" in Party().truth.host.ways_back

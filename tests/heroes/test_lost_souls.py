"""Finding a lost soul, winning it over and bringing it home, in any dungeon."""

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.death.sheet import sheet_lines
from katabasis.games.heroes.lost.souls import carried
from tests.heroes.party import Party


def carrying(soul="blue", *more):
    party = Party("Ana", "Bo")
    party.gm("set_souls", who="ana", gone=[soul, *more], where="the mill")
    party.gm("place_soul", soul=f"ana.{soul}", room="offering")
    party.gm("enter_room", room="offering")
    party.gm("meet_soul", soul=f"ana.{soul}")
    party.gm("win_soul", soul=f"ana.{soul}")
    party.gm("carry_soul", soul=f"ana.{soul}", carrier="bo")
    return party


def sheet(party, who):
    return " ".join(sheet_lines(party.table.known(who), who))


def test_the_whole_party_knows_who_carries_what():
    party = carrying()
    assert [(one.id, one.carrier) for one in carried(party.table.known("ana"))] == [("ana.blue", "bo")]
    party.gm("carry_soul", soul="ana.blue", carrier="")
    assert not carried(party.table.known("ana"))


def test_a_soul_that_comes_home_undoes_its_loss():
    party = carrying()
    assert "No spellcasting" in sheet(party, "ana")
    party.gm("bring_soul_home", soul="ana.blue")
    assert not party.truth.death.spirit("ana").gaps
    assert "Blue soul home" in sheet(party, "ana")
    party.gm("close_homecoming")
    assert sheet(party, "ana") == ""


def with_a_spell(*souls):
    party = carrying(*souls)
    party.gm("imbue_spell", who="ana", spell="Light", donor="Bo", souls=list(souls))
    party.gm("bring_soul_home", soul=f"ana.{souls[0]}")
    return party


def test_only_its_owner_or_the_gm_chooses_between_soul_and_spell():
    party = with_a_spell("blue")
    with pytest.raises(Refusal):
        party.play("bo", "choose_soul", soul="ana.blue", keep="soul")
    party.play("ana", "choose_soul", soul="ana.blue", keep="soul")
    assert not party.truth.death.spirit("ana").gaps
    assert sheet(party, "bo") == "Can cast Light again: it has left Ana."


def test_a_spell_that_stays_sends_the_soul_on():
    party = with_a_spell("blue")
    party.play("ana", "choose_soul", soul="ana.blue", keep="spell")
    assert party.truth.death.spirit("ana").spell_in("blue").name == "Light"
    assert "Light stays, and Ana's Blue soul goes on." in party.log("bo")
    assert "Cannot cast Light" in sheet(party, "bo")


def test_a_spell_with_another_place_does_not_go_back_to_its_donor():
    party = with_a_spell("blue", "red")
    party.gm("choose_soul", soul="ana.blue", keep="soul")
    assert "keeps its others" in sheet(party, "ana")
    assert "Cannot cast Light" in sheet(party, "bo")


def test_the_gm_takes_back_every_step():
    party = with_a_spell("blue")
    before = party.truth.death.spirit("ana")
    party.gm("choose_soul", soul="ana.blue", keep="soul")
    for stage in ("carried", "willing", "met", "sought"):
        party.gm("take_back_soul_step", soul="ana.blue")
        assert [one.stage for one in party.view("gm").death.lost] == [stage]
        assert party.truth.death.spirit("ana") == before
    assert not party.view("ana").death.lost


def test_a_soul_lost_again_must_be_found_again():
    party = carrying()
    party.gm("bring_soul_home", soul="ana.blue")
    party.gm("set_souls", who="ana", gone=["blue"], where="the ford")
    assert [(one.stage, one.where) for one in party.view("gm").death.lost] == [("sought", "the ford")]


def test_a_soul_that_comes_home_stops_its_timer():
    party = carrying("vegetable")
    assert party.deadlines()
    party.gm("bring_soul_home")
    assert not party.deadlines()


def test_an_empty_body_lives_again_and_empties_if_that_is_taken_back():
    party = carrying("blue", "white", "red")
    assert party.truth.characters["ana"].condition == "empty"
    party.gm("bring_soul_home")
    assert party.truth.characters["ana"].condition in ("alive", "stable")
    party.gm("take_back_soul_step")
    assert party.truth.characters["ana"].condition == "empty"


def test_the_soul_of_someone_dead_goes_to_its_rest():
    party = carrying()
    party.gm("edit_character", who="ana", condition="dead")
    party.gm("let_soul_go")
    assert party.log("bo")[-1] == "Ana's Blue soul goes on to its rest."
    assert not carried(party.truth)

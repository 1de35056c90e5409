"""Every record that a GM can make, a GM can correct, long after."""

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.records import of_fates
from tests.heroes.party import Party


def later(party):
    for _ in range(3):
        party.gm("write_note")
    return party


def fighting(*fallen):
    party = Party("Ana", "Bo")
    for who in fallen:
        party.gm("someone_died", who=who)
    party.gm("summon_death", hit_points=10)
    return party


def fated(result="sword"):
    party = Party("Ana", "Bo")
    party.gm("decide_fate", who="ana", result=result, keep_back=False)
    return party


def condition(party, who="ana"):
    return party.truth.characters[who].condition


def lot(party, seat="gm"):
    return party.view(seat).fates.lots["ana"]


@pytest.mark.parametrize("edited", ["alive", "retired", "dead"])
def test_a_fighter_edited_to_another_condition_leaves_the_fight_and_wins_nothing(edited):
    party = later(fighting("ana", "bo"))
    party.gm("edit_character", who="ana", condition=edited)
    assert [one.who for one in party.view("").death.fight.fighters] == ["bo"]
    party.gm("deal_damage", who="bo", damage=10)
    assert (condition(party), party.truth.death.spirit("ana").wins) == (edited, 0)


def test_whoever_retires_in_a_paused_fight_stays_retired_and_takes_their_talisman():
    party = fighting("ana", "bo")
    party.gm("give_item", holder="ana", talisman=True)
    party.gm("take_refuge", who="ana")
    party.gm("edit_character", who="ana", condition="retired")
    assert not party.offers("gm", "ward_soul") + party.offers("gm", "break_talisman")
    party.gm("pass_time", amount=11)
    party.gm("deal_damage", who="bo", damage=10)
    assert condition(party) == "retired"


@pytest.mark.parametrize("finished", [False, True])
def test_a_death_struck_out_takes_its_fight_souls_and_win_with_it(finished):
    party = fighting("ana")
    for _ in range(3):
        party.gm("rend", who="ana", result="failure")
    if finished:
        party.gm("deal_damage", who="ana", damage=10)
    later(party).gm("strike_record", record="ana.death-1")
    for seat in ("gm", "ana", ""):
        assert party.view(seat).death == Party("Ana", "Bo").view(seat).death
    assert condition(party) == "alive"


def test_striking_an_old_death_leaves_todays_fight_alone():
    party = fighting("ana")
    party.gm("rend", who="ana", result="failure")
    party.gm("deal_damage", who="ana", damage=10)
    party.gm("imbue_spell", who="ana", souls=["blue"])
    party.gm("someone_died", who="ana")
    party.gm("strike_record", record="ana.death-1")
    spirit = party.truth.death.spirit("ana")
    assert (spirit.gaps, spirit.wins, condition(party)) == ({}, 0, "fallen")
    assert party.truth.death.fighter("ana")


def test_a_spell_that_a_false_fight_tore_out_comes_back():
    party = Party("Ana")
    party.gm("set_souls", who="ana", gone=["blue"])
    party.gm("imbue_spell", who="ana", souls=["blue"])
    party.gm("write_soul_change", who="ana", soul="blue", change="Glows")
    before = party.view("ana").death
    party.gm("someone_died", who="ana")
    party.gm("summon_death", hit_points=5)
    party.gm("rend", who="ana", result="failure")
    party.gm("strike_record", record="ana.death-1")
    assert party.view("ana").death == before


def test_a_false_fated_death_opens_its_fate_again():
    party = fated()
    party.gm("someone_died", who="ana", fate="fate-1", outcome="dead")
    later(party).gm("strike_record", record="ana.death-1")
    assert (condition(party), list(party.truth.fates.open), lot(party).ended) == ("alive", ["fate-1"], ())
    assert lot(party, "ana").omens[0].ending is None


def test_a_false_nag_is_struck_with_the_loss_that_it_owed():
    party = fated()
    party.gm("someone_died", who="ana")
    later(party).gm("strike_record", record="ana.death-1")
    assert (condition(party), lot(party).owed, lot(party, "ana").nag) == ("alive", {}, "")


@pytest.mark.parametrize("tell", [False, True])
def test_a_loss_is_reworded_or_struck_and_only_a_player_who_knew_hears(tell):
    party = fated()
    ladder = party.truth.fates.ladder("ana")
    party.gm("take_loss", who="ana", tell=tell)
    before = later(party).bytes_for("ana")
    party.gm("correct_record", record="ana.loss-1", to="their uncle")
    assert lot(party, "ana").lost == ("their uncle",) * tell
    party.gm("strike_record", record="ana.loss-1")
    assert (lot(party).lost, lot(party, "ana").lost, lot(party).ladder) == ((), (), ladder)
    assert (party.bytes_for("ana") == before) != tell
    with pytest.raises(Refusal):
        party.gm("strike_record", record="ana.loss-1")


@pytest.mark.parametrize(("unwind", "level"), [(True, 1), (False, 0)])
def test_a_lost_level_comes_back_unless_the_gm_says_not(unwind, level):
    party = fated()
    party.gm("take_loss", who="ana", what="a level", level=True)
    party.gm("strike_record", record="ana.loss-1", unwind=unwind)
    assert party.truth.characters["ana"].level == level


def test_a_fates_end_is_corrected_or_struck():
    party = fated("city")
    party.gm("end_fate")
    party.gm("pass_time", amount=3, unit="years")
    party.gm("correct_record", record="ana.end-fate-1", to="Destroyed")
    assert (lot(party).ended[0][1], lot(party, "ana").omens[0].ending) == ("destroyed", "destroyed")
    party.gm("strike_record", record="ana.end-fate-1")
    party.gm("pass_time")
    assert (list(party.truth.fates.open), lot(party).ended, lot(party).owed) == (["fate-1"], (), {})


def test_an_earlier_check_is_struck_with_its_level_and_its_fate():
    party = Party("Ana")
    party.gm("level_up", check="fated", result="sword")
    party.gm("reveal_fate")
    party.gm("level_up", check="free")
    party.gm("strike_record", record="ana.check-1")
    assert (party.truth.characters["ana"].level, party.truth.fates.open) == (2, {})
    assert (lot(party, "ana").omens, lot(party, "ana").check.level) == ((), 3)


def test_striking_a_secret_check_does_not_show_whether_it_gave_a_fate():
    seen = []
    for check in ("fated", "free"):
        party = Party("Ana")
        party.gm("level_up", check=check, secret=True, result="sword")
        party.gm("strike_record", record="ana.check-1")
        seen.append(party.bytes_for("ana"))
    assert seen[0] == seen[1]


def test_an_oracle_taken_back_leaves_the_fate_secret():
    party = fated()
    party.gm("strike_record", record="ana.omen-1")
    assert (lot(party, "ana").omens, party.truth.fates.open["fate-1"].told) == ((), False)


def test_wins_and_the_records_of_souls_are_corrected():
    party = fighting("ana")
    party.gm("rend", who="ana", result="failure")
    party.gm("deal_damage", who="ana", damage=10)
    party.gm("imbue_spell", who="ana", souls=["blue"], spell="Lihgt")
    for record, to in (("wins", "0"), ("soul-blue", "The ford"), ("spell-blue", "Light")):
        party.gm("correct_record", record=f"ana.{record}", to=to)
    spirit = party.view("ana").death.spirits["ana"]
    assert (spirit.wins, spirit.gaps["blue"].where, spirit.gaps["blue"].spell.name) == (
        0,
        "The ford",
        "Light",
    )
    with pytest.raises(Refusal, match="from 0 to 20"):
        party.gm("correct_record", record="ana.wins", to="many")


def test_a_destiny_a_leaf_and_a_note_are_taken_back_from_the_player():
    party = Party("Ana", "Bo", host="5e")
    party.gm("decide_fate", who="ana", result="fateless")
    party.gm("reveal_leaf", leaf="sinew", reader="ana")
    party.gm("reveal_leaf", leaf="pits")
    party.gm("write_note", who="ana")
    party.gm("reveal_note")
    party.gm("strike_record", record="ana.birth", tell=True)
    party.gm("strike_record", record="ana.leaf-sinew")
    party.gm("strike_record", record="party.all.leaf-pits")
    party.gm("refile_note", who="bo")
    view = party.view("ana")
    assert (lot(party, "ana").destined, view.codex.handouts, view.campaign.notes) == (None, {}, ())
    assert [(note.who, note.shown) for note in party.view("gm").campaign.notes] == [("bo", False)]


def test_a_note_edited_in_two_tabs_is_warned_unless_the_client_gives_no_version():
    party = Party()
    party.gm("write_note")
    party.gm("edit_note", text="First", version=1)
    with pytest.raises(Refusal, match="changed elsewhere"):
        party.gm("edit_note", text="Second", version=1)
    party.post("gm", {"verb": "edit_note", "note": "secret.1", "text": "Third"})
    assert [(note.text, note.version) for note in party.view("gm").campaign.notes] == [("Third", 3)]


def test_offering_corrections_makes_no_more_records_as_the_campaign_grows(monkeypatch):
    made, record = [], of_fates.Record
    monkeypatch.setattr(of_fates, "Record", lambda *given, **more: made.append(1) or record(*given, **more))
    party, counts = Party("Ana"), []
    for losses in (1, 20):
        for _ in range(losses):
            party.gm("take_loss", who="ana", what="a tooth")
        made.clear()
        assert party.offers("gm", "strike_record")
        counts.append(len(made))
    assert counts == [2, 2]

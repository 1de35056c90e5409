"""Both systems of Fates, as the rules page has them."""

import pytest

from tests.heroes.party import Party

YEAR = {"amount": 1, "unit": "years"}


def fates_of(party, who):
    return party.truth.fates.of(who)


def rolled(dice, luck=0):
    party = Party("Ana")
    party.gm("level_up", dice, luck=luck, check="fated")
    (fate,) = fates_of(party, "ana")
    return fate


def fated(result, *, twist=None, **options):
    party = Party("Ana", **options)
    party.gm("decide_fate", result=result, twist=twist)
    return party


def test_the_worked_examples():
    party = Party("Ana", "Bo")
    party.gm("level_up", [3, 4, 4], who="ana", luck=1)
    party.gm("level_up", [3, 2, 2], who="bo", luck=-1)
    assert [fate.doom for fate in party.truth.fates.open.values()] == ["secret", "sword"]
    party.gm("level_up", [3, 8], who="bo")
    assert party.truth.characters["bo"].level == 3
    assert len(fates_of(party, "bo")) == 1


def test_a_check_over_the_new_level_decides_nothing():
    party = Party("Ana")
    party.gm("level_up", [4], luck=-1)
    assert not fates_of(party, "ana")


def test_luck_does_not_apply_with_a_fate_open():
    party = fated("sword")
    party.gm("level_up", [3, 1], luck=3)
    assert len(fates_of(party, "ana")) == 1


@pytest.mark.parametrize(
    ("dice", "luck", "doom", "riddling", "twist"),
    [
        ([1, 1], -3, "offence", False, None),
        ([6, 6], 3, "god", False, None),
        ([2, 3, 6], 0, "bees", False, None),
        ([3, 3, 3, 3, 1], 0, "fire", True, None),
        ([3, 4, 3, 4, 2], 0, "monster", False, "wandering"),
        ([3, 3, 3, 4, 3, 3, 2, 1], 0, "water", True, "near-miss"),
        ([3, 4, 3, 3, 3, 4, 6], 0, "monster", True, "impossible"),
        ([2, 3, 4, 4], 1, "secret", True, None),
    ],
)
def test_the_chain_of_rolls(dice, luck, doom, riddling, twist):
    fate = rolled(dice, luck)
    assert (fate.doom, fate.riddling, fate.twist and fate.twist.id) == (doom, riddling, twist)


@pytest.mark.parametrize(
    ("dice", "doom", "twist"),
    [([1, 3], "die-cold", None), ([2, 4], "do-peace", None), ([2, 6, 3], "do-war", "failure")],
)
def test_a_destiny_left_to_chance_is_revealed_at_birth(dice, doom, twist):
    party = Party("Ana", fates="birth")
    party.gm("decide_fate", dice, result="chance")
    (fate,) = fates_of(party, "ana")
    assert (fate.doom, fate.twist and fate.twist.id) == (doom, twist)
    assert [omen.words for omen in party.table.known("ana").fates.lot("ana").omens] == [fate.oracle]


def test_a_three_on_the_d4_is_fateless():
    party = Party("Ana", fates="birth")
    party.gm("decide_fate", [3], result="chance")
    assert party.truth.fates.lot("ana").destined is False


def test_the_year_of_neglect_starts_when_they_learn_of_the_quest():
    party = fated("city")
    party.gm("pass_time", **YEAR)
    assert not party.truth.fates.lot("ana").owed
    party.gm("reveal_fate")
    party.gm("pass_time", amount=300)
    party.gm("pursue_quest")
    party.gm("pass_time", amount=364)
    assert not party.truth.fates.lot("ana").owed
    party.gm("pass_time", amount=1)
    assert party.truth.fates.lot("ana").owed == {"neglect": 1}
    assert "neglect" in party.truth.fell_due[0].text


def test_a_loss_is_owed_until_the_gm_takes_it_from_the_edge_inward():
    party = fated("city")
    for _ in range(2):
        party.gm("someone_died")
    assert party.truth.fates.lot("ana").lost == ()
    ladder = party.truth.fates.ladder("ana")
    for _ in range(2):
        party.gm("take_loss")
    lot = party.truth.fates.lot("ana")
    assert (lot.lost, lot.owed) == (ladder[:2], {})


def test_with_nothing_left_to_lose_the_losses_stop_and_the_last_fate_dooms():
    party = fated("city")
    party.play("ana", "declare_nothing_left")
    party.gm("someone_died")
    assert not party.truth.fates.lot("ana").owed
    party.gm("end_fate")
    assert party.truth.fates.lot("ana").doomed
    assert party.truth.characters["ana"].condition != "dead"


def test_something_drastic_costs_a_loss():
    party = fated("child")
    party.gm("take_stance", stance="drastic")
    assert party.truth.fates.lot("ana").owed == {"dodging": 1}


def test_an_open_quest_outranks_a_fated_death():
    party = fated("sword")
    party.gm("decide_fate", result="city")
    party.gm("someone_died", fate="fate-1")
    assert party.truth.death.fight is None
    assert party.truth.characters["ana"].condition == "stable"


def test_a_fated_death_waits_for_its_complication():
    party = fated("sword", twist="wandering")
    party.gm("someone_died", fate="fate-1")
    assert party.truth.death.fight is None
    party.gm("tick_complication")
    party.gm("someone_died", fate="fate-1")
    assert list(party.truth.death.fight.fighters) == ["ana"]


def test_at_birth_being_spared_costs_nothing():
    party = fated("die-fire", fates="birth")
    party.gm("someone_died")
    assert (party.truth.characters["ana"].condition, party.truth.fates.lot("ana").owed) == ("stable", {})


def test_the_gods_are_not_mocked():
    party = fated("bees")
    party.gm("strike_down", how="A hive falls from a clear sky.", dies=True)
    assert party.truth.characters["ana"].condition == "dead"
    assert "A hive falls" in " ".join(party.log("ana"))


def test_only_a_change_of_soul_that_death_did_not_cause_shakes_a_fate():
    for to_death in (True, False):
        party = fated("city")
        party.gm("set_souls", gone=["red"], to_death=to_death)
        party.gm("imbue_spell")
        assert party.truth.fates.lot("ana").shaken is not to_death

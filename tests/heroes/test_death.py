"""The fight with Death, and the seven souls."""

import pytest

from katabasis import odds
from katabasis.games.heroes.death.chances import chance_to_survive
from katabasis.games.heroes.death.sheet import sheet_lines
from katabasis.games.heroes.death.threats import coming, threat
from tests.heroes.party import Party


def fallen(hit_points=20, numbers=None, **options):
    """Ana faces Death, and Bo looks on."""
    party = Party("Ana", "Bo", **options)
    party.gm("note_numbers", who="ana", **{"best_score": 15, **(numbers or {})})
    party.gm("someone_died", who="ana")
    if hit_points:
        party.gm("summon_death", hit_points=hit_points)
    return party


def death(party):
    return party.truth.death.fight.reaper


def missing(party, who="ana"):
    return party.truth.death.spirit(who).missing


def condition(party, who="ana"):
    return party.truth.characters[who].condition


def lose(party, count, kind="soul"):
    for _ in range(count):
        party.gm("rend", kind=kind, result="failure")


def danger(party, kind="soul"):
    return threat(party.truth, party.truth.death.fighter("ana"), kind)


def test_his_hit_dice_are_those_of_all_who_died_before_he_came():
    party = Party("Ana", "Bo", "Cy")
    for who, level in (("ana", 2), ("bo", 3), ("cy", 0)):
        party.gm("edit_character", who=who, level=level)
        party.gm("someone_died", who=who)
    party.gm("summon_death", [8, 7, 6, 5, 4, 3])
    assert (death(party).hit_points, death(party).armour) == (33, 13)


@pytest.mark.parametrize(("level", "dice"), [(0, [6]), (1, [6]), (5, [2, 4])])
def test_a_latecomer_adds_half_their_hit_dice_and_joins_next_round(level, dice):
    party = fallen()
    party.gm("edit_character", who="bo", level=level)
    party.gm("someone_died", dice, who="bo")
    assert death(party).hit_points == 26
    assert party.view("gm").death.fight.targets == ("ana",)
    party.gm("next_round")
    assert party.view("gm").death.fight.targets == ("ana", "bo")


@pytest.mark.parametrize(
    ("scale", "totals"), [("fibonacci", [0, 1, 1, 2, 3, 5, 8]), ("additive", [0, 1, 3, 6, 10, 15, 21])]
)
def test_each_win_hardens_his_hit_dice_armour_and_dcs(scale, totals):
    for wins, harder in enumerate(totals):
        party = fallen(None, {"wins": wins}, hardening=scale)
        he = coming(party.truth)
        assert (he.hit_dice, he.armour, danger(party).dc) == (1 + harder, 13 + harder, 15 + harder)


@pytest.mark.parametrize(
    ("bonus", "dice", "left"), [(3, [10, 5], 12), (3, [9], 20), (-30, [20, 1], 16), (30, [1], 20)]
)
def test_an_attack_must_reach_his_armour_and_20_and_1_are_sure(bonus, dice, left):
    party = fallen()
    party.gm("attack_death", dice, attack=bonus, damage="1D8 + 3")
    assert death(party).hit_points == left


@pytest.mark.parametrize(
    ("numbers", "dice", "saved"),
    [
        ({}, [15], True),
        ({}, [14], False),
        ({"spell_dc": 17}, [16], False),
        ({"best_score": 30}, [20], True),
        ({"save_bonus": 2}, [13], True),
        ({"traits": ["holy", "spirited"]}, [2, 15], True),
        ({"traits": ["dark"]}, [2, 15], False),
        ({"traits": ["holy", "devoted", "anchorless"]}, [14], False),
    ],
)
def test_the_save_against_rend_soul(numbers, dice, saved):
    party = fallen(numbers=numbers)
    party.gm("rend", dice)
    assert missing(party) == (() if saved else ("blue",))


@pytest.mark.parametrize(("body", "edge"), [(46, 1), (45, 0), (25, 0), (24, -1)])
def test_rend_body_goes_by_the_bodily_scores(body, edge):
    assert danger(fallen(numbers={"body": body, "traits": ["holy"]}), "body").edge == edge


def test_he_takes_the_high_souls_in_order_then_the_low_and_then_they_are_dead():
    party = fallen()
    for count in range(1, 5):
        lose(party, 1)
        assert missing(party) == ("blue", "white", "red", "purple")[:count]
    assert not party.offers("gm", "attack_death")
    party.gm("rend", [2], result="failure")
    assert missing(party)[-1] == "vegetable"
    lose(party, 2)
    assert (condition(party), party.truth.death.fight) == ("dead", None)


@pytest.mark.parametrize(("dice", "after"), [([9, 10], "ghost"), ([8, 10], "fallen")])
def test_fleeing_must_beat_his_roll(dice, after):
    party = fallen()
    party.gm("flee_death", dice, mind=2)
    assert (condition(party), party.truth.death.spirit("ana").wins) == (after, 0)


@pytest.mark.parametrize(
    ("spare", "result", "left"), [("ours", "failure", 6), ("ours", "success", 11), ("printed", "failure", 16)]
)
def test_spare_the_dying_weakens_him_once(spare, result, left):
    party = fallen(21, spare=spare)
    party.gm("spare_dying", result=result)
    assert death(party).hit_points == left
    assert not party.offers("gm", "spare_dying")


def test_the_talisman_halves_him_and_makes_one_save():
    party = fallen(21)
    party.gm("give_item", name="The Talisman", holder="bo", talisman=True)
    party.gm("ward_soul")
    assert (death(party).hit_points, party.truth.talismans) == (11, [])
    party.gm("rend")
    assert missing(party) == ()
    party.gm("rend", [1])
    assert missing(party) == ("blue",)


def test_a_refuge_pauses_the_fight_until_its_time_is_up():
    party = fallen()
    party.gm("take_refuge", amount=10)
    assert not [verb for verb in ("rend", "spare_dying", "resurrect") if party.offers("gm", verb)]
    party.gm("pass_time", amount=12)
    assert [due.text for due in party.truth.fell_due] == ["Ana's refuge from Death ends."]
    assert party.offers("gm", "rend")


@pytest.mark.parametrize(
    ("spell", "still"),
    [
        ({"high": "white"}, ("blue",)),
        ({"true": True}, ()),
        ({"true": True, "unwilling": ["blue"]}, ("blue",)),
    ],
)
def test_resurrection_banishes_him_and_is_no_win(spell, still):
    party = fallen()
    lose(party, 2)
    lose(party, 1, "body")
    party.gm("resurrect", **spell)
    assert (missing(party), condition(party)) == (still, "alive")
    assert (party.truth.death.fight, party.truth.death.spirit("ana").wins) == (None, 0)


@pytest.mark.parametrize(("face", "after"), [(11, "alive"), (12, "stable")])
def test_a_winner_rises_on_a_roll_under_constitution(face, after):
    party = fallen()
    lose(party, 2)
    party.gm("deal_damage", damage=20)
    party.gm("try_to_rise", [face], constitution=12)
    assert (condition(party), party.truth.death.spirit("ana").wins) == (after, 1)


def test_three_souls_missing_leave_a_body_that_a_spell_can_fill():
    party = fallen()
    lose(party, 3)
    party.gm("deal_damage", damage=20)
    assert condition(party) == "empty"
    party.gm("imbue_spell", souls=["red"], spell="Fire Bolt", donor=" bo ")
    assert (condition(party), missing(party)) == ("stable", ("blue", "white"))
    assert "Cannot cast Fire Bolt while it lives in Ana." in sheet_lines(party.truth, "bo")
    party.gm("remove_spell")
    assert (condition(party), list(sheet_lines(party.truth, "bo"))) == ("empty", [])


def test_a_timer_starts_in_the_body_kills_nobody_by_itself_and_ends_with_a_new_soul():
    party = fallen()
    party.gm("rend", [2], kind="body", result="failure")
    assert not party.deadlines()
    party.gm("deal_damage", [4], damage=20)
    assert [deadline.at for deadline in party.deadlines()] == [4 * 60]
    party.gm("pass_time")
    assert (condition(party), len(party.truth.fell_due)) == ("stable", 1)
    party.gm("imbue_spell")
    assert not party.deadlines()


def test_a_spell_in_the_mineral_place_saves_now_and_at_each_meeting():
    party = Party("Ana")
    party.gm("set_souls", [3], gone=["mineral"])
    party.gm("imbue_spell")
    party.gm("save_against_erasure", [10])
    party.gm("someone_died")
    party.gm("summon_death")
    assert party.truth.death.spirit("ana").erasure == "owed"
    party.gm("save_against_erasure", [9])
    assert condition(party) == "fallen"
    party.gm("settle_erasure", erased=True)
    assert condition(party) == "dead"


@pytest.mark.parametrize(
    ("stance", "hit_points", "edge", "rends"),
    [("accepting", 5, 0, 1), ("avoiding", 10, -1, 1), ("drastic", 10, -1, 2)],
)
def test_the_stance_to_a_fated_death_sets_his_strength(stance, hit_points, edge, rends):
    party = Party("Ana")
    party.gm("decide_fate", result="sword")
    party.gm("take_stance", stance=stance)
    party.gm("someone_died", fate="fate-1")
    party.gm("summon_death", [5])
    assert (death(party).hit_points, danger(party).edge) == (hit_points, edge)
    for _ in range(rends):
        assert party.truth.death.fight.round == 1
        party.gm("rend", result="success")
    assert party.truth.death.fight.round == 2
    party.gm("deal_damage", damage=10)
    assert list(party.truth.fates.open) == ["fate-1"]


def test_with_the_fight_switched_off_the_fateless_just_die():
    party = Party("Ana", death=False)
    party.gm("someone_died")
    assert condition(party) == "dead"


def test_the_chance_shown_to_the_gm_is_the_labs():
    party = fallen(None, {"attack": 5, "damage": "1d8+3", "wins": 2})
    assert chance_to_survive(party.truth, "ana") == pytest.approx(float(odds.death(1, 5, "1d8+3", 15, 2)))

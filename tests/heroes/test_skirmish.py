"""An ordinary fight: the order, hit points, conditions, dice, and how it meets the dungeon and Death."""

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.export.book.heroes import passages
from katabasis.games.heroes.skirmish.monster_text import read_monsters
from katabasis.games.heroes.skirmish.roll_call import unseen_before
from tests.heroes.party import Party


@pytest.fixture
def party():
    party = Party("Ana", "Bo", host="5e")
    party.gm("set_hit_points", who="ana", most=12)
    party.play("bo", "set_hit_points", most=9)
    return party


@pytest.fixture
def fight(party):
    """Ana 15, two goblins 10, Bo 5."""
    party.gm("start_fight", monsters="2 goblins, 7 hp")
    party.gm("next_turn", [15, 5, 10])
    return party


def melee(party, seat="gm"):
    return party.view(seat).skirmish.fight


def names(party, seat="gm"):
    return [one.name for one in melee(party, seat).order]


def turn(party):
    now = melee(party)
    return now.round, next(one.name for one in now.order if one.id == now.turn)


def health(party, who):
    one = party.truth.characters[who]
    return one.hp, one.condition


@pytest.mark.parametrize(
    ("line", "bands"),
    [
        ("3 goblins, 7 hp", ["3 Goblin 7"]),
        ("  3  GOBLINS\u00a07HP. ", ["3 GOBLIN 7"]),
        ("goblin x3 hp: 7", ["3 Goblin 7"]),
        ("Ogre (30 hp)", ["1 Ogre 30"]),
        ("ogre 30", ["1 Ogre 30"]),
        ("Guard 2, 7 hp", ["1 Guard 2 7"]),
        ("Guard 2 hp 7", ["1 Guard 2 7"]),
        ("ogre 30 hp 2 attacks", ["1 Ogre 30 2 attacks"]),
        ("ogre AC 11 hp 30", ["1 Ogre 30 AC 11"]),
        ("2d4 wolves, 2d6+1 hp each, AC 13", ["2d4 Wolf 2d6+1 AC 13"]),
        ("three harpies 9 hp, an ogre 30 hp", ["3 Harpy 9", "1 Ogre 30"]),
        ("2 zombies, 7 hp, AC 8, Κέρβερος, 30 hp", ["2 Zombie 7 AC 8", "1 Κέρβερος 30"]),
        ("2 priests of Ares, 8 Hits;\n2 cyclopes with 40 hit points", ["2 Priest of Ares 8", "2 Cyclops 40"]),
    ],
)
def test_monsters_are_read_as_they_are_jotted(line, bands):
    assert [f"{one.number} {one.name} {one.hp} {one.note}".strip() for one in read_monsters(line)] == bands


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a troll", "How many hit points"),
        ("ogre, AC 15", "How many hit points"),
        ("ogre, 0 hp", "from 1 to 9999"),
        ("7 hp", "called"),
        ("3 goblins 7 hp ogre 30 hp", "semicolon"),
        ("41 rats, 1 hp", "at most 40"),
        ("rat, 1 hp, init +99", "initiative bonus"),
    ],
)
def test_a_line_that_cannot_be_read_says_why_and_starts_nothing(party, line, cause):
    with pytest.raises(Refusal, match=cause):
        party.gm("start_fight", monsters=line)
    assert melee(party) is None


def test_initiative_is_typed_or_rolled_and_a_kind_of_monster_rolls_once(party):
    party.gm("start_fight", [3, 4], monsters="2 goblins, 1d6 hp, init +2; ogre, 30 hp", die="10")
    party.play("ana", "roll_initiative", [6], bonus=3)
    party.play("bo", "set_initiative", total=11)
    party.gm("next_turn", [8, 1])
    assert [(one.name, one.initiative, one.hp) for one in melee(party).order] == [
        *(("Bo", 11, 9), ("Goblin", 10, 3), ("Goblin 2", 10, 4), ("Ana", 9, 12), ("Ogre", 1, 30))
    ]
    party.gm("end_fight")
    party.gm("start_fight")
    party.gm("next_turn", [10, 10])
    assert [one.initiative for one in melee(party).order] == [13, 10], "Ana's bonus is remembered"


def test_turns_go_round_and_back_and_skip_monsters_that_are_down(fight):
    assert not fight.offers("gm", "previous_turn")
    fight.gm("hurt", who="monster_1", points=20)
    seen = []
    for verb in ["next_turn"] * 3 + ["previous_turn"] * 2:
        fight.gm(verb)
        seen.append(turn(fight))
    assert seen == [(1, "Goblin 2"), (1, "Bo"), (2, "Ana"), (1, "Bo"), (1, "Goblin 2")]


def test_a_player_ends_only_their_own_turn_and_the_gms_late_tap_skips_nobody(fight):
    late = fight.offers("gm", "next_turn")[0].wire()
    assert not fight.offers("bo", "end_turn")
    fight.play("ana", "end_turn")
    with pytest.raises(Refusal, match="moved on"):
        fight.post("gm", late)
    assert turn(fight) == (1, "Goblin")


def test_latecomers_take_their_place_and_a_leaver_passes_the_turn_on(fight):
    fight.gm("send_in_monsters", [12], monsters="goblin, 7 hp")
    fight.gm("reorder", who="bo")
    assert names(fight, "bo") == ["Ana", "Goblin 3", "Goblin", "Bo", "Goblin 2"]
    fight.gm("withdraw", who="ana")
    assert turn(fight) == (1, "Goblin 3")
    fight.gm("join_fight", [1], who="ana")
    assert names(fight)[-1] == "Ana"


def test_a_hidden_monster_is_pointed_out_to_the_gm_and_keeps_its_place_when_shown(fight):
    fight.gm("send_in_monsters", [12], monsters="lurker, 9 hp", hidden=True)
    fight.gm("next_turn")
    assert turn(fight) == (1, "Goblin")
    assert [one.name for one in unseen_before(fight.truth)] == ["Lurker"]
    fight.gm("show_monster")
    assert names(fight, "bo") == names(fight) == ["Ana", "Lurker", "Goblin", "Goblin 2", "Bo"]
    assert [melee(fight, seat).order[1].hp for seat in ("gm", "bo")] == [9, None]


def test_hit_points_and_conditions_outlast_the_fight(fight):
    fight.play("ana", "hurt", points=5)
    fight.play("ana", "add_condition", condition=" Poisoned, on  fire,poisoned")
    fight.gm("remove_condition", who="ana", condition="On fire")
    fight.gm("end_fight")
    ana = fight.view("bo").skirmish.characters[0]
    assert (ana.hp, ana.most_hp, ana.conditions) == (7, 12, ("poisoned",))
    fight.gm("heal_party")
    assert health(fight, "ana") == (12, "alive")


def test_healing_stops_at_full_and_leaves_extra_points_alone(party):
    party.play("ana", "hurt", points=2)
    party.play("ana", "heal", points=9)
    party.play("bo", "set_hit_points", hp=14)
    party.play("bo", "heal", points=1)
    assert [health(party, who)[0] for who in ("ana", "bo")] == [12, 14]


@pytest.mark.parametrize("verb", ["hurt", "heal", "set_hit_points", "add_condition"])
@pytest.mark.parametrize("other", ["bo", "monster_1"])
def test_a_player_keeps_nobody_else(fight, verb, other):
    with pytest.raises(Refusal, match="must be one of: ana"):
        fight.play("ana", verb, who=other)


def test_nobody_dies_until_the_gm_says_so_and_whoever_rises_has_1_hit_point(fight):
    fight.play("bo", "hurt", points=30)
    assert health(fight, "bo") == (0, "alive") and fight.truth.death.fight is None
    fight.gm("someone_died", who="bo")
    assert not fight.offers("bo", "heal")
    fight.gm("give_turn", who="monster_2")
    fight.gm("next_turn")
    assert turn(fight) == (2, "Ana"), "the fallen have no turn"
    fight.gm("summon_death", hit_points=1)
    fight.gm("deal_damage", who="bo", damage=5)
    assert health(fight, "bo") == (0, "stable")
    fight.gm("try_to_rise", result="success")
    assert health(fight, "bo") == (1, "alive")
    fight.gm("previous_turn")
    assert turn(fight) == (1, "Bo")


def test_the_dead_have_no_hit_points_and_healing_gets_the_stable_up(fight):
    fight.gm("someone_died", who="bo", outcome="dead")
    fight.gm("edit_character", who="ana", condition="stable")
    assert (health(fight, "bo"), health(fight, "ana")) == ((0, "dead"), (0, "stable"))
    fight.gm("heal", who="ana", points=4)
    fight.gm("heal_party")
    assert (health(fight, "bo"), health(fight, "ana")) == ((0, "dead"), (12, "alive"))


def test_a_dungeons_monster_has_one_number_of_hit_points(party):
    party.gm("enter_room", room="offering", quietly=True)
    party.gm("add_monster")
    (foe,) = party.truth.tomb.foes.values()
    party.gm("start_fight", from_room=True)
    party.gm("send_in_monsters", from_room=True)
    party.gm("hurt", who="monster_1", points=1)
    party.gm("hit_monster", monster=foe.id, points=1)
    assert [one.hp for one in melee(party).order[2:]] == [party.truth.tomb.foes[foe.id].hp] == [foe.hp - 2]
    party.gm("hurt", who="monster_1", points=999)
    assert foe.kind in party.truth.tomb.fallen and melee(party, "ana").order[2].out
    party.gm("remove_monster", monster=foe.id)
    assert names(party, "ana") == ["Ana", "Bo"]


def test_a_roll_is_told_with_its_arithmetic(party):
    party.luck.script = [4, 2, 17, 3]
    party.post("ana", {"verb": "roll_dice", "dice": "2D6 + 3", "why": "Axe"})
    party.post("bo", {"verb": "roll_dice", "dice": "d20-1", "edge": "worse"})
    party.gm("roll_dice", [3, 17], edge="better")
    assert party.log("")[-3:] == [
        "Ana rolls 2d6+3 (Axe): 4 + 2 + 3 = 9.",
        "Bo rolls 1d20-1: 3 − 1 = 2, the worse of two (not 16).",
        "The GM rolls 1d20: 17, the better of two (not 3).",
    ]


@pytest.mark.parametrize("dice", ["", "7", "2d", "9999999d6"])
def test_what_is_not_dice_is_refused(party, dice):
    with pytest.raises(Refusal, match="dice"):
        party.post("ana", {"verb": "roll_dice", "dice": dice})


def test_a_player_rolls_real_dice(party):
    party.play("ana", "use_real_dice")
    party.post("ana", {"verb": "roll_dice", "dice": "2d6+1"})
    party.play("ana", "type_dice", faces="6 5")
    assert party.view("bo").skirmish.rolls[-1].total == 12


def test_the_gm_undoes_a_blow(fight):
    before = fight.view("ana")
    fight.gm("hurt", who="monster_1", points=7)
    assert fight.view("ana") != before
    fight.gm("undo")
    assert fight.view("ana") == before and melee(fight).order[1].hp == 7


def test_the_book_tells_the_fight_without_its_sums(fight):
    fight.gm("roll_dice")
    fight.gm("hurt", who="monster_1", points=7)
    fight.gm("end_fight")
    events = [event for _, event in fight.table.history("ana")][::-1]
    told = [one.text for one in passages(fight.table.known("ana"), events) if one.text]
    assert told[-4:] == [
        "A fight breaks out.",
        "Goblin and Goblin 2 join the fight.",
        "Goblin goes down.",
        "The fight is over, in its 1st round.",
    ]

"""A fight with hidden monsters sends players just what the same fight without them does."""

from random import Random

import pytest

from tests.heroes.party import Party

OPEN_VERBS = (
    *("next_turn", "next_turn", "previous_turn", "give_turn", "send_in_monsters", "set_initiative"),
    *("withdraw", "join_fight", "hurt", "heal", "add_condition", "roll_dice"),
)
SECRET_VERBS = ("hurt", "heal", "add_condition", "set_initiative", "reorder", "rename_monster", "withdraw")


def open_move(party, rng):
    verb = rng.choice(OPEN_VERBS)
    if not (offers := party.offers("gm", verb)):
        return None
    wire = offers[0].wire()
    if "who" in wire:
        wire["who"] = rng.choice(offers[0].blanks[0].choices)[0]
    filled = {"monsters": "2 goblins, 3 hp", "total": rng.randint(1, 20), "points": 2, "condition": "prone"}
    return wire | {name: value for name, value in filled.items() if name in wire}


def meddle_in_secret(party, rng):
    hidden = [one.id for one in party.truth.skirmish.ongoing.monsters if one.hidden]
    if len(hidden) < 3:
        party.gm("send_in_monsters", monsters="2 goblins, 1d4 hp, init +1", hidden=True)
    elif offers := party.offers("gm", rng.choice(SECRET_VERBS)):
        wire = offers[0].wire() | {"who": rng.choice(hidden)}
        filled = {"total": rng.randint(1, 20), "later": rng.random() < 0.5, "name": "Odd", "condition": "odd"}
        party.post("gm", wire | {name: value for name, value in filled.items() if name in wire})
    party.gm("roll_dice", secret=True)


@pytest.mark.parametrize("seed", range(6))
def test_hidden_monsters_change_no_byte(seed):
    plain, haunted, rng = Party("Ana", "Bo"), Party("Ana", "Bo"), Random(seed)
    for party in (plain, haunted):
        party.gm("start_fight", monsters="goblin, 5 hp")
    for _ in range(60):
        meddle_in_secret(haunted, rng)
        if wire := open_move(plain, rng):
            faces = [rng.randint(1, 20) for _ in range(40)]
            for party in (plain, haunted):
                party.luck.script = list(faces)
                party.post("gm", wire)
        assert haunted.bytes_for("ana") == plain.bytes_for("ana")
    assert haunted.bytes_for("") == plain.bytes_for("")
    assert haunted.bytes_for("gm") != plain.bytes_for("gm")


def test_a_monster_that_shows_itself_does_not_count_those_still_hidden():
    def shown(line, who):
        party = Party("Ana")
        party.gm("start_fight", monsters=line, hidden=True)
        party.gm("next_turn", [5, 9])
        party.gm("show_monster", who=who)
        return party.bytes_for("ana")

    assert shown("goblin, 7 hp", "hidden_1") == shown("5 goblins, 9 hp", "hidden_4")

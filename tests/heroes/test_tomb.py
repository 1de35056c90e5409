"""The Exile's Tomb, its loot and the Codex."""

import pytest

from katabasis.engine.refusal import Refusal
from tests.heroes.party import Party


def items(party):
    return [item.name for item in party.truth.items.all.values()]


def foes(party):
    return [foe.kind for foe in party.truth.tomb.foes.values() if foe.hp]


def slay_all(party, dice=()):
    *others, last = [foe.id for foe in party.truth.tomb.foes.values() if foe.hp]
    for foe in others:
        party.gm("hit_monster", monster=foe, points=99)
    party.gm("hit_monster", dice, monster=last, points=99)


@pytest.mark.parametrize(("face", "found"), [(13, ["The Talisman"]), (12, [])])
def test_a_hard_search_finds_the_talisman(face, found):
    party = Party("Ana")
    party.gm("enter_room", room="offering")
    party.gm("play_trigger", [face], trigger="search", bonus=2)
    assert items(party) == found


def test_the_princes_sword_comes_when_the_shadows_fall_and_its_days_run_out():
    party = Party("Ana", coins="gold")
    party.gm("enter_room", [3], room="prince")
    assert (foes(party), items(party)) == (["shadow"] * 3, [])
    slay_all(party, [4])
    assert items(party) == ["10 gold coins from the statue", "The prince’s longsword"]
    party.gm("hand_item", item="item-2", holder="ana")
    party.gm("pass_time", amount=3)
    assert not party.truth.fell_due
    party.gm("pass_time", amount=1)
    assert "longsword" in party.truth.fell_due[0].text


def test_each_entry_may_wake_the_ghost_until_it_is_awake():
    party = Party("Ana")
    party.gm("enter_room", [51], room="gestalt")
    assert "ghost" not in party.truth.tomb.flags
    party.gm("enter_room", [50], room="gestalt")
    assert "ghost" in party.truth.tomb.flags
    assert [type(event).__name__ for event in party.gm("enter_room", room="gestalt")] == ["PartyMoved"]


def test_desecration_is_rolled_once_but_the_gm_can_overrule():
    party = Party("Ana")
    party.gm("enter_room", room="family")
    party.gm("play_trigger", [26], trigger="desecration")
    with pytest.raises(Refusal, match="rolled only once"):
        party.gm("play_trigger", trigger="desecration", outcome="as written")
    party.gm("play_trigger", [2], trigger="desecration", outcome="yes")
    assert foes(party) == ["zombie"] * 2


def test_the_ghost_opens_the_last_room_and_the_rites_follow_the_phantom():
    party = Party("Ana")
    party.gm("enter_room", [100], room="gestalt")
    with pytest.raises(Refusal, match="still sealed"):
        party.gm("enter_room", room="killer")
    party.gm("play_trigger", trigger="prayer")
    party.gm("play_trigger", trigger="seal")
    party.gm("enter_room", room="killer")
    with pytest.raises(Refusal, match="cannot happen yet"):
        party.gm("play_trigger", trigger="rites", outcome="as written")
    slay_all(party, [5, 5, 1])
    assert party.truth.items.all["item-1"].spells == ("Hex", "Charm Person")
    party.gm("enter_room", room="gestalt")
    party.gm("play_trigger", trigger="rites")
    assert party.view("ana").tomb.purified


def test_only_the_first_casting_of_each_spell_costs_wisdom():
    party = Party("Ana")
    party.gm("enter_room", room="killer", break_in=True)
    slay_all(party, [5, 1])
    for spell in ("Hex", "Charm Person"):
        party.gm("cast_from_book", spell=spell)
    assert not party.offers("gm", "cast_from_book")


def test_the_talisman_halves_a_spirit_but_not_a_zombie():
    party = Party("Ana")
    party.gm("give_item", talisman=True)
    for kind in ("phantom", "zombie"):
        party.gm("add_monster", kind=kind)
    party.gm("halve_spirits")
    assert ([foe.hp for foe in party.truth.tomb.foes.values()], items(party)) == ([14, 13], [])


def test_a_leaf_of_the_codex_goes_to_its_reader_alone():
    party = Party("Ana", "Bo")
    leaf = party.truth.codex.book.leaves[2]
    party.gm("reveal_leaf", leaf=leaf.id, reader="ana")
    assert [handout.text for handout in party.view("ana").codex.handouts.values()] == [leaf.text]
    assert not party.view("bo").codex.handouts

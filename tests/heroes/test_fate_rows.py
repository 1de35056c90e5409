"""The GM rewrites the Fate tables."""

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.store.codec import write_turn
from tests.heroes.party import Party
from tests.support.random_play import check_reloading


def truths(party):
    return [fate.truth for fate in party.truth.fates.open.values()]


def test_an_edited_row_is_what_is_rolled_next_and_fates_already_spun_keep_their_words():
    party = Party("Ana")
    party.gm("decide_fate", [6, 6])
    (first,) = party.truth.fates.open.values()
    party.gm("edit_fate_row", row=first.doom, wordings=" To wed the sea \r\n\r\nTo drink it", oracles="Salt.")
    party.gm("decide_fate", [6, 6])
    old, new = party.truth.fates.open.values()
    assert (old, new.truth, new.oracle) == (first, "To wed the sea", "Salt.")


def test_an_added_row_shares_its_total_until_it_is_erased():
    party = Party("Ana")
    party.gm("add_fate_row", table="12", kind="quest", wordings="To count the sand")
    party.gm("decide_fate", [6, 6, 2])
    party.gm("decide_fate", [6, 6, 1])
    party.gm("erase_fate_row")
    party.gm("decide_fate", [6, 6])
    own, ours, again = truths(party)
    assert own == "To count the sand" != ours == again
    assert not party.offers("gm", "erase_fate_row")
    check_reloading(party, [write_turn(party.table.game, turn) for turn in party.table.turns])


def test_a_smaller_table_gets_a_larger_die():
    party = Party("Ana")
    party.gm("add_fate_row", table="ends", wordings="To die of a tortoise")
    party.gm("add_complication", text="Only after the vintage", ticks=True)
    party.gm("decide_fate", [3, 4, 2, 3, 7, 7])
    (fate,) = party.truth.fates.open.values()
    assert (fate.truth, fate.twist.text, fate.waiting) == (
        "To die of a tortoise",
        "Only after the vintage",
        True,
    )
    party.gm("edit_complication", row=fate.twist.id, text="Never", ticks="no")
    assert party.truth.fates.open[fate.id] == fate


def test_a_destiny_can_be_added_too():
    party = Party("Ana", host="5e")
    party.gm("add_fate_row", table="to_do", wordings="To bell the hound")
    party.gm("decide_fate", [5], result="to-do")
    assert [(one.truth, one.kind) for one in party.truth.fates.open.values()] == [
        ("To bell the hound", "quest")
    ]


def test_players_learn_nothing_of_it():
    party = Party("Ana")
    before = party.bytes_for("ana"), party.bytes_for("")
    for verb in ("add_fate_row", "edit_fate_row", "add_complication", "edit_complication", "erase_fate_row"):
        party.gm(verb)
    assert (party.bytes_for("ana"), party.bytes_for("")) == before


def test_a_line_too_long_and_a_table_too_full_are_refused():
    party = Party("Ana")
    with pytest.raises(Refusal, match="at most 500 characters"):
        party.gm("add_fate_row", wordings="x" * 501)
    for _ in range(6):
        party.gm("add_fate_row", table="ends")
    with pytest.raises(Refusal, match="must be one of"):
        party.gm("add_fate_row", table="ends")

"""What the GM's word on an ending does to the campaign."""

import pytest

from katabasis.engine.refusal import Refusal
from tests.gate.parties import NAMES, party_of


@pytest.fixture
def party():
    party = party_of(NAMES[:3], souls=("blue", "red"))
    party.gm("record_gate")
    return party


def test_confirming_brings_souls_home_takes_the_price_and_can_be_undone(party):
    before = party.truth
    edits = {"out": ["ana", "cy"], "souls": ["cy.red"], "items": ["item-1"], "pledger": "ana"}
    party.gm("settle_gate", **edits, price="A sausage.")
    public = party.table.known("")
    assert (public.death.spirit("cy").missing, public.death.spirit("ana").missing) == (("blue",), ("animal",))
    assert public.death.search.souls["cy.blue"].stage == "willing"
    assert list(public.items.all) == ["item-2"]
    assert public.gate.last.splitlines()[1:] == [
        "Out: Ana, Cy.",
        "Still below: Bo.",
        "Brought out: Cy's Red soul.",
        "Not brought out: Cy's Blue soul.",
        "Given up: A gold cup, Ana's Animal soul.",
        "What was not brought out is waiting where they found it, and is still willing.",
        "A sausage.",
    ]
    assert public.gate.last in party.log("bo")
    party.gm("undo")
    assert party.truth == before


def test_a_party_that_stays_below_keeps_what_it_carries(party):
    party.gm("settle_gate", out=[], souls=[])
    assert {one.stage for one in party.truth.death.search.souls.values()} == {"carried"}


def test_nobody_pledges_a_soul_that_they_lack(party):
    with pytest.raises(Refusal, match="Cy has no Blue soul"):
        party.gm("settle_gate", pledger="cy", pledge="blue")


def test_what_has_gone_since_the_proposal_is_left_out_of_it(party):
    party.gm("let_soul_go", soul="cy.blue")
    party.gm("edit_character", who="bo", condition="retired")
    party.gm("settle_gate")
    assert party.truth.gate.last == "The hound at the gate.\nOut: Ana, Cy.\nBrought out: Cy's Red soul."


def test_players_cannot_tell_that_there_was_a_proposal(party):
    other = party_of(NAMES[:3], souls=("blue", "red"))
    for _ in ("proposed", "dismissed"):
        assert all(party.bytes_for(seat) == other.bytes_for(seat) for seat in ("", "ana", "cy"))
        if party.truth.gate.proposal:
            party.gm("dismiss_gate")

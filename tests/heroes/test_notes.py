"""Notes, by the thousand."""

import json
from random import Random

import pytest

from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Turn
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.events import NoteWritten
from katabasis.games.heroes.mappings import Ledger
from tests.heroes.party import Party


def with_notes(number):
    party = Party("Ana")
    notes = (NoteWritten(f"secret.{n}", "", f"Note {n}", False, False) for n in range(1, number + 1))
    party.table.add(Turn("gm", tuple((note, GM_ONLY) for note in notes)))
    return party


def listed(party, verb):
    (move,) = [one for one in json.loads(party.bytes_for("gm"))["moves"] if one["move"]["verb"] == verb]
    return move["fields"][0]["choices"]


def test_the_api_lists_every_note_that_a_move_can_take():
    party = with_notes(300)
    party.gm("reveal_note", note=" Secret.1 ")
    assert listed(party, "edit_note")[-1] == {"value": "shown..1", "label": "Note 1"}
    assert [len(listed(party, verb)) for verb in ("edit_note", "erase_note", "reveal_note")] == [
        300,
        300,
        299,
    ]
    with pytest.raises(Refusal, match=r"must be one of: secret\.2, .* and 99 more"):
        party.gm("reveal_note", note="shown..1")


def test_the_note_past_the_limit_is_refused_until_one_is_erased():
    party = with_notes(20_000)
    with pytest.raises(Refusal, match="at most 20,000 notes"):
        party.gm("write_note")
    party.gm("erase_note", note="secret.7")
    party.gm("write_note", text="The last")
    assert party.view("gm").campaign.notes[-1].text == "The last"


def test_a_second_tap_on_erase_cannot_hit_a_newer_note():
    party = with_notes(1)
    party.gm("erase_note", note="secret.1")
    party.gm("write_note")
    with pytest.raises(Refusal):
        party.gm("erase_note", note="secret.1")


def test_a_ledger_reads_as_a_dict_does_and_its_older_copies_never_change():
    copies, rng = [(Ledger(), {})], Random(0)
    for step in range(1500):
        key = str(rng.randrange(400))
        ledger, plain = copies[-1]
        if rng.random() < 0.3:
            copies.append((ledger.erased(key), {other: one for other, one in plain.items() if other != key}))
        else:
            copies.append((ledger.written(key, step), {**plain, key: step}))
    for ledger, plain in copies[::10]:
        assert (list(ledger.items()), list(ledger.values()), len(ledger)) == (
            list(plain.items()),
            list(plain.values()),
            len(plain),
        )

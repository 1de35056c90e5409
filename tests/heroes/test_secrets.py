"""What is not revealed changes no byte that a player gets."""

import pytest

from tests.heroes.party import Party

PLAYERS = ("ana", "bo", "")


def seen(party, seats=PLAYERS):
    return [party.bytes_for(seat) for seat in seats]


def two_parties(**options):
    return Party("Ana", "Bo", **options), Party("Ana", "Bo", **options)


def test_a_secret_check_looks_the_same_with_a_fate_and_without():
    fated, free = two_parties(secret_checks=True)
    fated.gm("level_up", [1, 6, 6])
    free.gm("level_up", [10])
    assert fated.truth.fates.open
    assert seen(fated) == seen(free)


def test_an_open_check_shows_its_player_the_roll_but_not_the_fate():
    one, other = two_parties()
    one.gm("level_up", [1, 6, 6])
    other.gm("level_up", [1, 3, 3, 3, 4, 1, 1, 2])
    assert seen(one) == seen(other)
    assert one.table.known("ana").fates.lot("ana").check.fated
    assert one.table.known("bo").fates.lot("ana").check is None


def test_only_the_oracles_words_are_revealed_and_undo_takes_them_back():
    party = Party("Ana", "Bo")
    party.gm("decide_fate", result="own-death", truth="MARKER-TRUTH")
    party.gm("reword_fate", oracle="MARKER-WORDS")
    others = seen(party, ("bo", ""))
    assert b"MARKER" not in party.bytes_for("ana")
    party.gm("reveal_fate")
    assert b"MARKER-WORDS" in party.bytes_for("ana")
    assert b"MARKER-TRUTH" not in party.bytes_for("ana")
    party.gm("undo")
    assert b"MARKER" not in party.bytes_for("ana")
    assert seen(party, ("bo", "")) == others


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("decide_fate", {}),
        ("write_note", {"text": "Beware"}),
        ("curse_item", {"curse": "It bites"}),
        ("time_item", {"days": 3}),
        ("add_monster", {}),
        ("edit_monster", {"hp": 99}),
        ("edit_ladder", {"ladder": "their dog"}),
    ],
)
def test_the_gms_private_work_leaves_no_trace(verb, fields):
    party = Party("Ana", "Bo")
    party.gm("give_item", holder="ana")
    before = seen(party)
    assert party.gm(verb, **fields)
    assert seen(party) == before


def test_players_have_only_the_rooms_that_they_entered():
    party = Party("Ana")
    party.gm("enter_room", room="offering")
    told = party.bytes_for("ana").decode()
    first, *rest = party.truth.tomb.key.rooms
    assert first.sight.read in told
    assert first.secrets not in told
    assert not [room.id for room in rest if room.name in told or room.sight.name in told]


def test_players_never_undo():
    party = Party("Ana")
    party.play("ana", "declare_nothing_left")
    assert not party.offers("ana", "undo") + party.offers("ana", "ask_undo")

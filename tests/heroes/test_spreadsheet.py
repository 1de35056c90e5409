import pytest

from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.skirmish.health import health_of
from katabasis.games.heroes.spreadsheet import Recruit, as_cells, read_sheet
from tests.heroes.party import Party

PARTY = (Recruit("Zoë", 3, 1, 14, 14), Recruit("Bram, the Bold", 0, -1, 4, 9))


@pytest.mark.parametrize(
    "sheet",
    [
        'Name,Level,Luck,HP\nZoë,3,1,14\n"Bram, the Bold",0,-1,4/9',
        "\ufeffOur party;;;\r\n;;;\r\nPlayer;Character;Lvl;Luck;Luck mod;HP;Max. HP\r\n"
        "Al;Zoe\u0308 ;3;13;+1;;14\r\n;;;\r\nBo;Bram, the Bold;0,0;7;−1;4;9\r\n;Total;3",
        "\tLUCK\tcharacter name\tHit points\tLevel\r\t13 (+1)\tZoë\t14\t3\r\t-1\tBram, the Bold\t4 / 9\t0\r",
        "Zoë\t3\t+1\t14\nBram, the Bold\t0\t-1\t4/9\n",
        "|Name|Level|Luck|HP|\n|-|-|-|-|\n| Zoë | 3 | 1 | 14 |\n| Bram, the Bold | 0 | -1 | 4/9 |",
        as_cells(PARTY),
    ],
)
def test_a_party_reads_the_same_however_it_was_saved(sheet):
    read = read_sheet(sheet, "Luck")
    assert (read.recruits, read.faults) == (PARTY, ())


def test_names_alone_are_enough_and_the_host_games_word_for_luck_is_known():
    assert [one.name for one in read_sheet("Ana\nHero\nBo", "Luck").recruits] == ["Ana", "Hero", "Bo"]
    read = read_sheet("PC,Class,CHA mod\nAna,Thief,2", "Charisma")
    assert (read.recruits, read.unused) == ((Recruit("Ana", 1, 2, None, None),), ("Class",))


def test_a_row_that_cannot_be_read_is_named_with_its_cell():
    assert read_sheet("Name,Level,Luck\nAna,two,0\n\nBo,1,14\n,1,1\nCy,1,1", "Luck").faults == (
        "Row 2 (Ana): the level must be a whole number from 0 to 30, not “two”.",
        "Row 4 (Bo): the Luck modifier must be a whole number from -10 to 10, not “14”.",
        "Row 5: a name needs from 1 to 40 characters.",
    )


def test_one_move_adds_them_all_and_one_undo_takes_them_away():
    party = Party("Ana")
    party.gm("add_party", sheet=as_cells(PARTY))
    truth = party.table.truth
    assert [(one.id, one.level, one.luck) for one in truth.party][1:] == [
        ("zoe", 3, 1),
        ("bram-the-bold", 0, -1),
    ]
    assert health_of(truth, "bram-the-bold").hp == 4
    assert party.table.known("ana").characters["zoe"].luck is None
    party.gm("undo")
    assert list(party.table.truth.characters) == ["ana"]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Ana,1\nBo,x", "Row 2"),
        ("Level,Luck\n1,1", "no heading"),
        ("Name", "nobody"),
        ("Al\n" * 61, "at most 60"),
    ],
)
def test_a_faulty_sheet_adds_nobody(sheet, cause):
    party = Party()
    with pytest.raises(Refusal, match=cause):
        party.gm("add_party", sheet=sheet)
    assert not party.table.truth.characters

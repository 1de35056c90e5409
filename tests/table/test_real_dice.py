import pytest

from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.engine.turns import waiting_for
from katabasis.play.steps import run_bots
from katabasis.store.codec import load_turn, write_turn
from tests.support.tables import Sitting
from tests.support.toy import Toy


@pytest.fixture
def table():
    sitting = Sitting(Toy(), library=Library({}))
    sitting.play("ena", "use_real_dice", on=True)
    return sitting


def test_a_roll_waits_for_typed_dice_and_keeps_the_dice_already_rolled(table):
    table.play("ena", "roll", dice=[7])
    assert waiting_for(table.table, "dio") == ("ena",)
    assert not table.offers("dio")
    table.play("ena", "type_dice", faces="0 6 9 3")
    assert table.truth[-1] == "(10, 6, 9, 3) against (7,)"


def test_wrong_dice_are_refused_and_the_roll_still_waits(table):
    table.play("ena", "roll")
    with pytest.raises(Refusal, match="11"):
        table.play("ena", "type_dice", faces="11 6 9 3")
    assert table.offers("ena", "type_dice")


def test_two_seats_type_in_turn_across_a_restart(table):
    table.play("muse", "use_real_dice", on=True)
    table.play("ena", "roll")
    table.play("muse", "type_dice", faces="2")
    game = table.table.game
    table.table = Table(game, [load_turn(game, write_turn(game, turn)) for turn in table.table.turns])
    table.play("ena", "type_dice", faces="1,2,3,4")
    assert table.truth[-1] == "(1, 2, 3, 4) against (2,)"


def test_a_waiting_roll_can_be_cancelled_or_finished_digitally(table):
    table.play("ena", "roll")
    table.play("ena", "cancel_roll")
    assert table.truth == ("welcome",)
    table.play("ena", "roll", dice=[5])
    table.play("ena", "roll_for_me", dice=[1, 1, 2, 2])
    assert table.truth[-1] == "(1, 1, 2, 2) against (5,)"


def test_a_bot_that_takes_over_finishes_the_roll(table):
    table.play("ena", "roll")
    assert len(list(run_bots(table.table, {"ena": None}, table.luck, frozenset({"muse", "dio"})))) == 1
    assert "against" in table.truth[-1]


def test_a_secret_roll_waits_unseen(table):
    before = table.bytes_for("dio")
    table.play("ena", "roll", secret=True)
    assert table.bytes_for("dio") == before
    table.play("ena", "cancel_roll")
    assert table.bytes_for("dio") == before


def test_a_late_tap_is_refused(table):
    roll = table.offers("dio", "roll")[0].wire()
    table.post("dio", roll)
    with pytest.raises(Refusal) as refusal:
        table.post("dio", roll)
    assert refusal.value.code == "late"

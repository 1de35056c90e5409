import pytest

from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import QUICK_UNDOS
from tests.support.tables import Sitting
from tests.support.toy import Toy


@pytest.fixture
def table():
    return Sitting(Toy(), library=Library({}))


def test_its_maker_may_undo_a_move_until_dice_fall(table):
    table.play("ena", "say")
    assert not table.offers("dio", "undo")
    table.play("ena", "undo")
    assert table.truth == ("welcome",)
    table.play("ena", "roll")
    with pytest.raises(Refusal):
        table.play("ena", "undo")


def test_a_human_muse_may_undo_a_roll(table):
    table.play("ena", "roll")
    assert not table.offers("ena", "ask_undo")
    table.play("muse", "undo")
    assert table.truth == ("welcome",)


def test_undo_takes_the_bots_later_moves_with_it(table):
    table.bots = {"dio"}
    table.play("ena", "say", words="first")
    table.play("ena", "say", words="second")
    table.play("dio", "say", words="beep")
    table.play("ena", "undo")
    assert table.truth == ("welcome", "first")


def test_with_no_human_muse_undoing_a_roll_takes_every_humans_consent(table):
    table.bots = {"muse"}
    table.play("ena", "roll")
    rolled = table.truth
    table.play("ena", "ask_undo")
    table.play("dio", "answer_undo", agree=False)
    assert table.truth == rolled
    table.play("ena", "ask_undo")
    assert table.truth == rolled
    table.play("dio", "answer_undo", agree=True)
    assert table.truth == ("welcome",)


def test_a_new_move_cancels_a_request_to_undo(table):
    table.bots = {"muse"}
    table.play("ena", "roll")
    table.play("ena", "ask_undo")
    table.play("dio", "say")
    assert not table.offers("dio", "answer_undo")


def test_undo_quotes_nothing_and_reaches_only_those_who_saw(table):
    table.bots = {"dio"}
    before = table.bytes_for("dio")
    table.play("muse", "whisper", words="MARKER")
    revision = table.table.revision("ena")
    table.play("muse", "undo")
    assert table.bytes_for("dio") == before
    assert b"MARKER" not in table.bytes_for("ena")
    assert table.table.revision("ena") == revision + 1


def test_a_double_tap_undoes_once(table):
    table.play("muse", "say")
    table.play("muse", "say")
    undo = table.offers("muse", "undo")[0].wire()
    table.post("muse", undo)
    with pytest.raises(Refusal, match="moved on"):
        table.post("muse", undo)


def test_undo_goes_back_any_distance_and_survives_reloading(table):
    for number in range(3 * QUICK_UNDOS):
        table.play("ena", "say", words=str(number))
    for left in reversed(range(3 * QUICK_UNDOS)):
        table.play("muse", "undo")
        assert len(table.truth) == 1 + left
        assert table.reloaded().truth == table.truth
    assert not table.offers("muse", "undo")

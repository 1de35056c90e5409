from random import Random

import pytest

from katabasis.engine.bookmarks import MOVES_APART, QUICK_UNDOS
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.play.views import log_of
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
    table.play("muse", "undo")
    assert table.truth == ("welcome",)


def test_a_head_can_ask_a_human_muse_who_alone_decides(table):
    table.play("ena", "roll")
    table.play("ena", "ask_undo")
    assert not table.offers("dio", "answer_undo")
    table.play("muse", "answer_undo", agree=False)
    assert len(table.truth) == 2
    table.play("ena", "ask_undo")
    table.play("muse", "answer_undo", agree=True)
    assert table.truth == ("welcome",)
    assert log_of(table.table, "dio")[-1].text == "Ena took back a move (said)."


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


def test_no_undo_in_a_long_run_replays_the_whole_game(table, monkeypatch):
    for number in range(5 * MOVES_APART + 50):
        table.play("ena", "say", words=str(number))
    table.table, folded = table.reloaded(), []
    monkeypatch.setattr(Toy, "evolve", lambda _, state, event: folded.append(event) or (*state, event.words))
    for left in reversed(range(3 * MOVES_APART, 5 * MOVES_APART + 50)):
        folded.clear()
        table.play("muse", "undo")
        assert len(folded) < MOVES_APART and table.truth[-1] == str(left - 1)


def test_redo_puts_back_the_same_dice_and_the_bots_moves_until_the_next_move(table):
    table.bots = {"dio"}
    table.play("ena", "roll")
    table.play("dio", "say", words="beep")
    rolled = table.truth
    table.play("muse", "undo")
    assert not table.offers("ena", "redo")
    table.play("muse", "redo")
    assert table.truth == rolled and not table.offers("muse", "redo")
    table.play("muse", "undo")
    table.play("ena", "say")
    assert not table.offers("muse", "redo")


def test_a_redo_reaches_only_those_who_saw(table):
    table.bots = {"dio"}
    before = table.bytes_for("dio")
    for verb in ("whisper", "undo", "redo"):
        table.play("muse", verb)
    assert table.bytes_for("dio") == before and table.table.known("ena")[-1] == "psst"


def test_any_run_of_moves_undos_and_redos_is_that_of_two_stacks(table):
    rng, done, undone = Random(1), ["welcome"], []
    for number in range(600):
        verb = rng.choice(["say", *["undo"] * (len(done) > 1), *["redo", "redo"] * bool(undone)])
        table.play("muse", verb, **({"words": str(number)} if verb == "say" else {}))
        if verb == "say":
            done, undone = [*done, str(number)], []
        elif verb == "undo":
            undone.append(done.pop())
        else:
            done.append(undone.pop())
        if number % 37 == 0:
            table.table = table.reloaded()
        assert (
            list(table.truth)
            == done
            == [x.text for x in log_of(table.table, "", most=None) if " " not in x.text]
        )

import pytest
from hypothesis import given
from hypothesis import strategies as st

from katabasis.engine.dicetext import MOST_DICE, DiceText, read_dice, read_faces
from katabasis.engine.refusal import Malformed


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("1D12+3", DiceText(1, 12, 3)),
        ("d3", DiceText(1, 3)),
        ("2d6 - 1", DiceText(2, 6, -1)),
        ("\ufeff 2d6\u00a0−\u00a01\r\n", DiceText(2, 6, -1)),
        ("１ｄ８", DiceText(1, 8)),
        ("1d8+1d6+3", DiceText(1, 8, 3, ((1, 6),))),
        ("3+1d8", DiceText(1, 8, 3)),
        ("2", DiceText(0, 0, 2)),
        ("1d8 slashing", DiceText(1, 8)),
        ("1d8 + 3 Piercing damage plus 2d6 (fire)", DiceText(1, 8, 3, ((2, 6),))),
    ],
)
def test_dice_text_is_read_as_people_write_it(text, dice):
    assert read_dice(text) == dice


@pytest.mark.parametrize(
    "text",
    [
        "2d",
        "9999999d6",
        "0d6",
        "1d1",
        "1d6+",
        "1d6-1d4",
        "1 2d6",
        "1d6+99999",
        "1d6 twice",
        "2d20kh1",
        "fire",
        "60d6+60d4",
    ],
)
def test_other_text_is_refused_by_name_and_never_replaced(text):
    with pytest.raises(Malformed) as refusal:
        read_dice(text)
    assert text in refusal.value.reason


@pytest.mark.parametrize("text", ["0 6 9 3", "10,6,9,3", "10, 6, 9, 3 "])
def test_a_real_d10_shows_ten_as_zero(text):
    assert read_faces(text, 4, 10) == (10, 6, 9, 3)


@pytest.mark.parametrize(
    ("text", "sides", "named"),
    [("11 6 9 3", 10, "“11”"), ("6 9 3", 10, "4 dice, and you typed 3"), ("0 1 2 3", 6, "“0”")],
)
def test_a_wrong_face_or_count_is_refused_by_name(text, sides, named):
    with pytest.raises(Malformed, match=named):
        read_faces(text, 4, sides)


@given(st.text() | st.from_regex(r"\s?\d{0,9}[dD]\d{0,4}\s?[-+−]?\s?\d{0,5}", fullmatch=True))
def test_any_text_is_dice_within_the_limits_or_a_refusal(text):
    try:
        dice = read_dice(text)
    except Malformed as refusal:
        assert refusal.reason
    else:
        assert sum(count for count, _ in dice.kinds) <= MOST_DICE
        assert read_dice(str(dice)) == dice

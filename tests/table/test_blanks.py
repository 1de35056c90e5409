import pytest

from katabasis.engine import blanks
from katabasis.engine.refusal import Malformed

LUCK = blanks.number("luck", "Luck", -5, 5)
NAME = blanks.text("name", "Name", 8, required=True)
SOUL = blanks.choice("soul", "Soul", [("blue", "Blue"), ("red", "Red")])
SOULS = blanks.several("souls", "Souls", SOUL.choices, 1, 2)


@pytest.mark.parametrize(
    ("blank", "typed", "read"),
    [
        (LUCK, " +2 ", 2),
        (LUCK, "−1", -1),
        (NAME, "\ufeff Zoe\u0308\r\n", "Zoë"),
        (NAME, "a\r\nb", "a\nb"),
        (SOUL, " BLUE", "blue"),
        (SOULS, "Red, blue", ("red", "blue")),
        (blanks.flag("on", "On"), "Yes", True),
        (blanks.number("cap", "Cap", 1, 9, optional=True), " None", None),
        (blanks.dice_text("damage", "Damage"), "D8 + 3", "1d8+3"),
    ],
)
def test_a_field_as_people_type_it_is_the_same_as_a_clean_one(blank, typed, read):
    assert blank.read(typed) == read


@pytest.mark.parametrize(
    ("blank", "typed"),
    [(LUCK, 6), (LUCK, True), (LUCK, "1.5"), (NAME, " "), (NAME, "x" * 9), (NAME, 3), (SOUL, "green"),
     (SOULS, ["red", "RED"]), (SOULS, [])],
)  # fmt: skip
def test_a_bad_field_is_refused_by_its_label(blank, typed):
    with pytest.raises(Malformed, match=blank.label):
        blank.read(typed)

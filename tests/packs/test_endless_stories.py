import pytest

from katabasis.bots import bot_for
from katabasis.content import our_library
from katabasis.engine.refusal import Refusal
from katabasis.games import game_named
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.play import steps
from katabasis.play.chance import Luck
from katabasis.store.codec import write_turn
from tests.packs.test_faults import read

CERBERUS = game_named("cerberus")
LOCKED = """
[[adventure]]
id = "vault"
title = "The Vault"

[[adventure.scenes]]
id = "hall"
title = "The hall"
text = "A door."
choices = [{ label = "Open it", to = "inside", when = ["key"] }, { label = "Look round", to = "yard" }]

[[adventure.scenes]]
id = "yard"
title = "The yard"
text = "Weeds."
next = [{ to = "hall" }]

[[adventure.scenes]]
id = "inside"
title = "Inside"
text = "Here is the key."
set = ["key"]
ending = "good"
"""


def warnings(pack):
    return list(CERBERUS.warnings(read(pack).latest(Adventure)))


def table_of(pack):
    return steps.new_table(CERBERUS, {"adventure": "vault"}, read(pack), Luck(1))


@pytest.mark.parametrize("when", ["key", "key by hot", "key | seen-inside"])
def test_a_door_whose_key_lies_behind_it_is_named(when):
    story, door = warnings(LOCKED.replace('when = ["key"]', f'when = ["{when}"]'))
    assert "cannot end" in story.reason
    assert (door.place, door.field) == ('scene "hall"', "choices.when")


@pytest.mark.parametrize(
    "when",
    [
        "not key",
        "key | seen-yard",
        "key | ego >= 5",
        "led by hot",
        "has-flame",
        "under-rivals",
        "seen-yard by me",
    ],
)
def test_a_door_that_might_open_is_not(when):
    assert not warnings(LOCKED.replace('when = ["key"]', f'when = ["{when}"]'))


@pytest.mark.parametrize(
    ("place", "with_key"),
    [
        ('{ to = "hall" }', '{ to = "hall", set = ["key"] }'),
        ('"Weeds."', '"Weeds."\nset = ["key"]'),
        ('"A door."', '"A door."\npeople = [{ id = "a", name = "A", readings = [{}], set = ["key"] }]'),
        (
            'to = "yard" }',
            'to = "yard" }, { label = "Boo", to = "yard", power = "terror", '
            'fail = { to = "yard", set = ["key"] } }',
        ),
    ],
)
def test_a_key_may_be_found_anywhere_before_its_door(place, with_key):
    assert not warnings(LOCKED.replace(place, with_key))


def test_our_stories_can_end():
    assert not [
        flaw for story in our_library().shelf(Adventure).values() for flaw in CERBERUS.warnings(story)
    ]


def test_a_table_takes_a_story_that_cannot_end_and_its_bots_stop_at_their_limit(monkeypatch):
    monkeypatch.setattr(steps, "MOST_BOT_MOVES", 40)
    table = table_of(LOCKED)
    bots = dict.fromkeys(steps.seat_ids(table), bot_for("cerberus"))
    with pytest.raises(Refusal, match="40 moves in a row is their limit"):
        list(steps.run_bots(table, bots, Luck(1)))
    assert len(table.turns) == 41


def test_a_loop_of_next_ends_before_it_has_written_much():
    asides = ", ".join([f'{{ text = "{"α" * 4000}" }}'] * 20)
    loop = f'asides = [{asides}]\nnext = [{{ to = "inside", when = ["key"] }}, {{ to = "hall" }}]'
    first, _, _ = LOCKED.partition("choices")
    table = table_of(first + loop + LOCKED[LOCKED.rindex("\n\n[[adventure.scenes]]") :])
    assert CERBERUS.outcome(table.truth).ending == "The story goes round in circles"
    assert len(write_turn(CERBERUS, table.turns[0])) < 1_000_000

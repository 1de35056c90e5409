import pytest

from katabasis.content import our_library
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.story.adventure import Adventure
from tests.support.random_play import play_at_random

CONTROLS = ("agree", "contested", "bid")
STORIES = [story.id for story in our_library().shelf(Adventure).values() if not story.saga_only]
TABLES = [(monster.id, size) for monster in our_library().shelf(Monster).values() for size in monster.sizes]


@pytest.mark.parametrize("control", CONTROLS)
@pytest.mark.parametrize("adventure", STORIES)
def test_random_awaited_moves_end_every_story(adventure, control):
    options = {"adventure": adventure, "control": control}
    assert play_at_random("cerberus", options, 1, thorough=0.02).table.over


@pytest.mark.parametrize("control", CONTROLS)
@pytest.mark.parametrize(("monster", "heads"), TABLES)
def test_random_awaited_moves_end_free_play_at_every_table(monster, heads, control):
    options = {"monster": monster, "heads": heads, "control": control, "adventure": "none", "cap": 5}
    assert play_at_random("cerberus", options, 2, thorough=0.02).table.over


@pytest.mark.parametrize("control", CONTROLS)
@pytest.mark.parametrize(("monster", "heads"), TABLES)
@pytest.mark.parametrize("adventure", ["", "none"])
def test_no_mischief_breaks_a_table(adventure, monster, heads, control):
    options = {"monster": monster, "heads": heads, "control": control, "adventure": adventure}
    sitting = play_at_random("cerberus", options, f"{monster}{heads}{control}", mischief=0.3, most_moves=120)
    assert len(sitting.table.turns) > 1


def test_random_moves_end_the_saga_and_no_mischief_breaks_it():
    assert play_at_random("cerberus", {"saga": True}, 1, thorough=0.01).table.over
    meddled = play_at_random("cerberus", {"saga": True}, 2, mischief=0.3, most_moves=400)
    assert meddled.truth.saga.past

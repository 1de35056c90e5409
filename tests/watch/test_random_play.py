import pytest

from tests.support.random_play import play_at_random

SIZES = range(2, 7)


@pytest.mark.parametrize("level", ["normal", "gentle"])
@pytest.mark.parametrize("narration", ["shared", "dominant", "loser", "domains"])
@pytest.mark.parametrize("heads", SIZES)
def test_random_play_ends_every_table(heads, narration, level):
    options = {"heads": heads, "narration": narration, "level": level}
    assert play_at_random("watch", options, str(options), mischief=0.05, thorough=0.01).table.over


@pytest.mark.parametrize("heads", SIZES)
def test_no_mischief_breaks_a_table(heads):
    sitting = play_at_random("watch", {"heads": heads}, heads, mischief=0.4, most_moves=150, thorough=0.1)
    assert len(sitting.table.turns) > 1

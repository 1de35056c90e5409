import pytest

from tests.support.random_play import play_at_random

CAMPAIGNS = [
    {"host": "mazes"},
    {"host": "5e", "hardening": "additive"},
    {"host": "old-school", "death": False},
]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in (1, 2))])
@pytest.mark.parametrize("options", CAMPAIGNS, ids=str)
def test_random_play(options, seed):
    sitting = play_at_random("heroes", options, seed, mischief=1, most_moves=500)
    assert len(sitting.table.turns) == 501

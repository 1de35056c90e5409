"""`states.json.xz` holds what the release answered under `state`, by sample, number of turns and seat."""

import json
import lzma
from functools import cache

import pytest

from katabasis.engine.table import Table
from katabasis.play.loading import table_from_save
from katabasis.play.steps import seat_ids
from katabasis.play.views import view_bytes
from katabasis.store.saves import read_save
from tests.formats.test_released_formats import TABLES, unzipped


@cache
def released_states(version):
    return json.loads(lzma.decompress((version / "states.json.xz").read_bytes()))


def under_old_keys(new, old):
    """Keys may be added, at any depth."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: under_old_keys(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(under_old_keys, new, old))
    return new


@pytest.mark.parametrize(("version", "name", "facts"), TABLES)
def test_a_released_game_has_the_same_values_under_every_old_key_of_state(version, name, facts):
    whole = table_from_save(read_save(unzipped(version / f"{name}.json.gz")))
    for turns, states in released_states(version)[name].items():
        table = Table(whole.game, whole.turns[: int(turns)])
        for seat, old in states.items():
            new = json.loads(view_bytes(table, seat, frozenset(seat_ids(table))))["state"]
            assert under_old_keys(new, old) == old, f"{seat or 'a spectator'} after {turns} turns"

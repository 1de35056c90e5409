from random import Random

from pydantic import TypeAdapter
from pydantic_core import to_json

from katabasis.games.watch.game import GAME
from tests.support.random_play import scribble
from tests.support.tables import Sitting


def test_every_view_of_a_night_fits_the_type_that_the_api_publishes():
    adapter, sitting, rng = TypeAdapter(GAME.view_type), Sitting("watch"), Random(1)
    assert {"showdown", "you"} <= adapter.json_schema(mode="serialization")["properties"].keys()
    while not sitting.table.over:
        seat = sitting.truth.waiting[0]
        offer = rng.choice([one for one in GAME.legal(sitting.table.known(seat), seat) if one.awaited])
        sitting.post(seat, scribble(offer, rng))
        for view in map(sitting.view, (seat, "")):
            assert adapter.validate_json(to_json(view), strict=True) == view

"""The drawing of the monster."""

import pytest

from katabasis.engine.game import Seat
from katabasis.web.monster import monster


def heads(*emblems):
    return [Seat(f"head-{hue}", f"Head {hue}", emblem=one, hue=hue) for hue, one in enumerate(emblems, 1)]


def height(neck):
    return -float(neck.transform.partition(")")[0].split()[1])


@pytest.mark.parametrize("count", range(1, 7))
def test_the_head_that_dominates_is_crowned_on_top_and_pullers_face_away(count):
    cast = heads(*["sight"] * count)
    top = max(monster(cast, leader=cast[-1].id, dominates=True).necks, key=height)
    assert (top.hue, top.crowned) == (count, True)
    pulling = monster(cast, leader="head-1", pullers=[head.id for head in cast[1:]])
    assert {neck.hue: "scale(-" in neck.transform for neck in pulling.necks} == {
        head.hue: head.hue > 1 for head in cast
    }


def test_faces_and_body_follow_the_emblems_and_wounds_are_told():
    chimera = monster(heads("dragon", "lion", "goat"), wounds=2)
    assert (chimera.body, [neck.face for neck in chimera.necks]) == ("beast", ["dragon", "lion", "goat"])
    assert len(chimera.wounds) == 2 and chimera.alt.endswith("Wounds: 2.")
    assert monster(heads("hydra", "hydra")).body == "coils"

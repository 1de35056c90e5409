import pickle

import pytest

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.store.database import StorageFault


def faulty_pack():
    with pytest.raises(Refusal) as caught:
        library_with([Pack("mine.toml", "[[foe]]\nid = 'x'")])
    return caught.value


@pytest.mark.parametrize(
    "refusal", [Refusal("late", "Too late."), Malformed("No."), StorageFault("Full."), faulty_pack()]
)
def test_a_refusal_comes_back_whole_from_another_process(refusal):
    back = pickle.loads(pickle.dumps(refusal))
    assert (type(back), back.args, vars(back)) == (type(refusal), refusal.args, vars(refusal))

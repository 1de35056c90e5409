"""From the flags that the dog's story ended with to a proposal for the campaign."""

from katabasis.games.cerberus.state import State
from katabasis.games.heroes.gate.state import Passage, Roles
from katabasis.gate.story import JOINER


def passage_from(muse: State, roles: Roles) -> Passage:
    """An ending that the Muse made up keeps whatever had happened by then, and has no price in words."""
    assert muse.ending
    flags, scene = muse.flags, muse.page
    staying = roles.party if "all-stay" in flags else (roles.lodger,) if "lodger-stays" in flags else ()
    hidden = [soul for n, soul in enumerate(roles.souls, 1) if {"smuggled", f"hiding-{n}"} <= flags]
    spent = {"toll-taken": roles.toll, "talisman-gone": roles.talisman, "cakes-eaten": roles.cakes}
    return Passage(
        ending=muse.ending.title,
        out=tuple(who for who in roles.party if who not in staying),
        souls=tuple(hidden) if "souls-stay" in flags else roles.souls,
        items=tuple(dict.fromkeys(item for flag, item in spent.items() if item and flag in flags)),
        pledger=roles.pledger if "pledged" in flags else "",
        price=scene.note.replace(JOINER, "") if scene and scene.ending else "",
    )

"""The way back, at a table that a campaign has lent its players to."""

from dataclasses import dataclass

from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.cerberus.state import State
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class WayBack(View):
    template = "cerberus/way_back.html"
    url: str
    campaign: str
    over: bool
    muse: bool


def way_back(look: Look[State]) -> Regions:
    """In the menu, and at the end in place of "Play again"."""
    if not (lender := look.known.lent_by):
        return {}
    url = f"{look.base}/gate/back" + ("?tv=1" if look.tv else "")
    way = WayBack(url, lender.campaign, look.over, any(one.id == MUSE for one in look.mine))
    return {"table-dock" if look.over and not look.curtain else "way-back": way}

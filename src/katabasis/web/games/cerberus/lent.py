"""The way back, at a table that a campaign has lent its players to."""

from dataclasses import dataclass
from urllib.parse import urlencode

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
    kept = {"tv": 1 if look.tv else None, "from": look.args.get("from")}
    url = f"{look.base}/gate/back?{urlencode({name: value for name, value in kept.items() if value})}"
    way = WayBack(url, lender.campaign, look.over, any(one.id == MUSE for one in look.mine))
    return {"table-dock" if look.over and not look.curtain else "way-back": way}

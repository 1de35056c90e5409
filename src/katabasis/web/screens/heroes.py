"""Which page of the campaign is open, and for whom."""

from collections.abc import Mapping
from typing import Any

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import date, span
from katabasis.web.screens import Context

_GM_TABS = {
    "party": "Party",
    "fates": "Fates",
    "death": "Death",
    "tomb": "Tomb",
    "codex": "Codex",
    "notes": "Notes",
}
_PLAYER_TABS = {"party": "Party", "tomb": "Map", "codex": "Codex"}


def context(known: Campaign, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    tabs = dict(_GM_TABS if seat == GM else _PLAYER_TABS)
    return {
        "gm": seat == GM,
        "me": known.characters.get(seat),
        "tabs": tabs,
        "tab": args["tab"] if args.get("tab") in tabs else "party",
        "who": known.characters.get(args.get("who", "")) if seat == GM else None,
        "span": span,
        "date": date,
    }


PANELS: dict[str, Context] = {}

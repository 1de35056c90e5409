"""Which page of the campaign is open, and for whom."""

from collections.abc import Mapping
from typing import Any

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM
from katabasis.games.heroes.clock import YEAR, date, span
from katabasis.games.heroes.fates import advice
from katabasis.games.heroes.fates.oracle import doom_of, omen_of, suggestions
from katabasis.games.heroes.fates.text import CAUSES, ENDINGS, arithmetic
from katabasis.web.screens import Context
from katabasis.web.screens.heroes_death import SOUL_TOOLS, survival_panel
from katabasis.web.screens.heroes_tomb import tomb_context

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
    tabs = _tabs(known, seat)
    wanted = args.get("tab", "")
    return {
        "gm": seat == GM,
        "me": known.characters.get(seat),
        "tabs": tabs,
        "tab": wanted if wanted in tabs or (wanted == "options" and seat == GM) else "party",
        "who": known.characters.get(args.get("who", "")) if seat == GM else None,
        "span": span,
        "date": date,
        "conditions": CONDITIONS,
        "souls": SOUL_TOOLS,
        **(tomb_context(known, seat, args) if wanted == "tomb" else {}),
        **_fates(known, args.get("fate", "")),
    }


def _tabs(known: Campaign, seat: str) -> dict[str, str]:
    tabs = dict(_GM_TABS if seat == GM else _PLAYER_TABS)
    if known.settings.fates == "none" and not known.fates.open:
        tabs.pop("fates", None)
    return tabs


def _fates(known: Campaign, opened: str) -> dict[str, Any]:
    fate = known.fates.open.get(opened)
    names = {
        "fate": fate,
        "fate_advice": advice,
        "arithmetic": arithmetic,
        "endings": ENDINGS,
        "causes": CAUSES,
    }
    if not fate:
        return names
    doom = doom_of(known.fates.lore, fate)
    return names | {
        "wordings": doom.wordings if doom else (),
        "oracles": suggestions(known.fates.lore, fate),
        "preview": omen_of(fate),
        "year": YEAR,
    }


PANELS: dict[str, Context] = {"survival": survival_panel}

"""What the screens for Death and the souls need beyond the view."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import sheet
from katabasis.games.heroes.death.chances import chance_to_survive
from katabasis.games.heroes.death.text import ENDINGS, souls_named
from katabasis.games.heroes.fates.verdict import fated_deaths, verdict
from katabasis.games.heroes.lore import HIGH_SOULS, LOW_SOULS, SOULS
from katabasis.games.heroes.tomb.rooms import whereabouts
from katabasis.play.views import LogLine

_DEEDS = (
    *(e.DeathAttacked, e.FlightTried, e.RendFaced, e.WeaponSwung, e.DyingSpared, e.SoulWarded),
    *(e.DeathRolledHitDice, e.HeroFell, e.RefugeSet, e.HeroResurrected, e.RisingTried, e.ErasureSaveTried),
)
_RESULTS = (e.SoulLost, e.SpellSoulsLost, e.SoulReturned, e.SoulTimerSet, e.ErasureSettled)


class Beat(NamedTuple):
    number: int
    faces: tuple[int, ...]
    lines: list[str]


def latest_beat(log: Sequence[LogLine]) -> Beat | None:
    """The latest deed and what came of it, since a phone has no room for the log."""
    results: list[str] = []
    for line in reversed(log):
        if isinstance(line.event, _DEEDS):
            roll = getattr(line.event, "roll", None)
            return Beat(line.number, roll.faces if roll else (), [line.text, *results])
        if isinstance(line.event, _RESULTS):
            results.insert(0, line.text)
    return None


SOUL_TOOLS = {
    "all": SOULS,
    "high": HIGH_SOULS,
    "low": LOW_SOULS,
    "conditions": CONDITIONS,
    "endings": ENDINGS,
    "named": souls_named,
    "lore": sheet.soul_lore,
    "lines": sheet.sheet_lines,
    "suggestions": sheet.suggestions,
    "is_dying": sheet.is_dying,
    "latest_beat": latest_beat,
    "fated_deaths": fated_deaths,
    "verdict": verdict,
    "whereabouts": whereabouts,
}


def survival_panel(known: Campaign, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    fighters = known.death.fight.fighters if known.death.fight and seat == GM else {}
    try:
        chances = {who: chance_to_survive(known, who) for who in fighters}
    except Malformed as too_large:
        return {"chances": {}, "too_large": str(too_large)}
    return {"chances": {who: one for who, one in chances.items() if one is not None}, "too_large": ""}

"""The seven souls as seven lights, and the latest thing that befell them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.spirit import Spirit
from katabasis.games.heroes.death.text import souls_named
from katabasis.games.heroes.lore import SOULS
from katabasis.play.views import LogLine
from katabasis.web.regions import View

DEEDS = (
    *(e.DeathAttacked, e.FlightTried, e.RendFaced, e.WeaponSwung, e.DyingSpared, e.SoulWarded),
    *(e.DeathRolledHitDice, e.HeroFell, e.RefugeSet, e.HeroResurrected, e.RisingTried, e.ErasureSaveTried),
)
RESULTS = (e.SoulLost, e.SpellSoulsLost, e.SoulReturned, e.SoulTimerSet, e.ErasureSettled)


class Light(NamedTuple):
    soul: str
    out: bool
    spell: str
    at_risk: bool


@dataclass(frozen=True)
class Lights(View):
    template = "heroes/souls/lights.html"
    lights: tuple[Light, ...]


@dataclass(frozen=True)
class SmallLights(View):
    template = "heroes/souls/small_lights.html"
    lights: tuple[Light, ...]
    lit: int
    missing: str
    spells: tuple[tuple[str, str], ...]
    faces_erasure: bool


@dataclass(frozen=True)
class Beat(View):
    template = "heroes/souls/beat.html"
    number: int
    faces: tuple[int, ...]
    deed: str
    results: tuple[str, ...]


_ALL_LIT = tuple(Light(soul, False, "", False) for soul in SOULS)
_WHOLE = SmallLights(_ALL_LIT, len(SOULS), "", (), False)


def lights(spirit: Spirit, at_risk: Collection[str] = ()) -> Lights:
    missing = spirit.missing
    return Lights(
        tuple(
            Light(
                soul, soul in missing, spell.name if (spell := spirit.spell_in(soul)) else "", soul in at_risk
            )
            for soul in SOULS
        )
    )


def small_lights(spirit: Spirit) -> SmallLights:
    if not (spirit.gaps or spirit.erasure):
        return _WHOLE
    missing = spirit.missing
    return SmallLights(
        lights=lights(spirit).lights,
        lit=len(SOULS) - len(missing),
        missing=souls_named(missing) if missing else "",
        spells=tuple((spell.name, souls_named(filled)) for spell, filled in spirit.spells.items()),
        faces_erasure=spirit.erasure == "failed" or bool(spirit.erasure and spirit.spell_in("mineral")),
    )


def latest_beat(log: Sequence[LogLine]) -> Beat | None:
    """The latest deed and what came of it, since a phone has no room for the log."""
    results: list[str] = []
    for line in reversed(log):
        if isinstance(line.event, DEEDS):
            roll = getattr(line.event, "roll", None)
            return Beat(line.number, roll.faces if roll else (), line.text, tuple(results))
        if isinstance(line.event, RESULTS):
            results.insert(0, line.text)
    return None

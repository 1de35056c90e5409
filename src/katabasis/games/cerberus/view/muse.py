"""The part of the view that only the Muse has."""

from dataclasses import dataclass
from functools import lru_cache

from katabasis.games.cerberus.pieces import Nerve
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.conditions import named_in
from katabasis.games.cerberus.story.troubles import A_NIGHT
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.odds.fights import lone_fight

LARGEST_FIGHT = 3000


@dataclass(frozen=True)
class WayView:
    """Where the scene can lead. `way` is for `take_way`, and `next` marks the one taken "as written"."""

    way: int
    label: str
    to: str
    title: str
    next: bool


@dataclass(frozen=True)
class PageView:
    """One of the story's scenes."""

    id: str
    title: str
    seen: bool


@dataclass(frozen=True)
class TroublesView:
    """The everyday troubles `met` so far, and how many make a `night`."""

    met: int
    night: int


@dataclass(frozen=True)
class BeastView:
    """A foe that the Muse can bring."""

    id: str
    name: str
    about: str
    terror: Nerve
    psyche: int
    dynamic: int
    stamina: int
    bestiary: bool
    chance: float | None
    """That of winning the whole fight if the head with most Psyche leads throughout, with no power, cap or
    bids. It is null where the numbers are too large to work out while the table waits."""


@dataclass(frozen=True)
class MuseView:
    """What only the Muse knows."""

    scene: str | None
    """The id of the story's scene, or null in free play."""
    note: str
    """Its author's note."""
    ways: tuple[WayView, ...]
    next: str | None
    """The title of the scene that "as written" enters."""
    scenes: tuple[PageView, ...]
    flags: tuple[str, ...]
    """Those that hold, in order."""
    culprit: str | None
    clues: tuple[str, ...]
    """Those drawn, in the order that they turn up."""
    troubles: TroublesView
    bestiary: tuple[BeastView, ...]


def muse_view(s: State) -> MuseView:
    scenes = s.book.scenes
    return MuseView(
        scene=s.bookmark,
        note=named_in(s.page.note, s) if s.page else "",
        ways=_ways(s),
        next=scenes[s.cue.to].title if s.cue else None,
        scenes=tuple(PageView(key, one.title, f"seen-{key}" in s.flags) for key, one in scenes.items()),
        flags=tuple(sorted(flag for flag in s.flags if not flag.startswith(("seen-", "has-", "chose ")))),
        culprit=s.mystery.culprit.name if s.mystery else None,
        clues=tuple(clue.text for clue in s.mystery.clues) if s.mystery else (),
        troubles=TroublesView(len(s.troubles), A_NIGHT),
        bestiary=_bestiary(s),
    )


def _ways(s: State) -> tuple[WayView, ...]:
    cue = (s.cue.to, s.cue.text) if s.cue else None
    return tuple(
        WayView(number, named_in(name, s), way.to, s.book.scenes[way.to].title, (way.to, way.text) == cue)
        for number, (_, name, way) in enumerate(ways_of(s.page) if s.page else (), 1)
    )


def _bestiary(s: State) -> tuple[BeastView, ...]:
    champion = max(s.heads.values(), key=lambda head: (head.psyche, head.ego))
    body = champion.psyche, champion.ego, s.dynamic, s.stamina or s.full
    return tuple(
        BeastView(
            id=foe.id,
            name=foe.name,
            about=foe.about,
            terror=foe.terror,
            psyche=foe.psyche,
            dynamic=foe.dynamic,
            stamina=foe.stamina,
            bestiary=foe.bestiary,
            chance=_fight(*body, (foe.psyche, foe.dynamic, foe.stamina)),
        )
        for foe in s.book.bestiary
    )


@lru_cache(maxsize=8192)
def _fight(psyche: int, ego: int, dynamic: int, stamina: int, foe: tuple[int, int, int]) -> float | None:
    if (psyche + foe[0]) * stamina * foe[2] > LARGEST_FIGHT:
        return None
    return float(lone_fight(psyche, ego, dynamic, stamina, foe))

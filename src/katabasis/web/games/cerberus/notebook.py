"""The map, clues and readings: beside the story on a wide screen, and behind a button on a phone."""

from dataclasses import dataclass

from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.story import MapView, PlaceView, ReadingView, SuspectView, reading_view
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Map(View):
    template = "cerberus/notebook/map.html"
    names: str
    places: tuple[PlaceView, ...]
    here: str | None
    curves: tuple[str, ...]
    """The paths, in SVG's terms."""


@dataclass(frozen=True)
class Reading(View):
    template = "cerberus/notebook/reading.html"
    hue: int
    heading: str
    facts: tuple[tuple[str, str], ...]
    """Each is "good" or "bad", and its words."""
    vision: str
    tell: Control | None


@dataclass(frozen=True)
class Notebook(View):
    template = "cerberus/notebook/notebook.html"
    map: Map | None
    clues: tuple[str, ...]
    suspects: tuple[SuspectView, ...]
    readings: tuple[Reading, ...]


def notebook(look: Look[State], state: CerberusView) -> Notebook | None:
    if not (state.map.places or state.suspects or state.readings):
        return None
    return Notebook(
        map=_map(state.map) if state.map.places else None,
        clues=state.clues,
        suspects=state.suspects,
        readings=tuple(reading(look, seen) for seen in reversed(state.readings)),
    )


def reading(look: Look[State], seen: ReadingView) -> Reading:
    seer = look.places[seen.head]
    facts = (
        (seen.lies, "Lies", "Truthful"),
        (seen.evil, "Evil", "Good"),
        (seen.means_harm, "Means harm", "Means no harm"),
        (seen.secret, "Keeps a secret", "No secret"),
    )
    return Reading(
        hue=seer.hue,
        heading=f"{seer.title} {'tells of' if seen.told else 'alone sees into'} {seen.subject}",
        facts=tuple(("bad", yes) if holds else ("good", no) for holds, yes, no in facts),
        vision=seen.vision,
        tell=_tell(look, seen),
    )


def _tell(look: Look[State], seen: ReadingView) -> Control | None:
    untold = [reading_view(one) for one in look.known.untold(look.seat)]
    if seen not in untold:
        return None
    return look.moves.one("tell", reading=None if seen == untold[-1] else untold.index(seen) + 1)


def _map(walked: MapView) -> Map:
    at = {place.id: place for place in walked.places}
    curves = tuple(_curve(at[start], at[end]) for start, end in walked.paths)
    return Map(", ".join(place.name for place in walked.places), walked.places, walked.here, curves)


def _curve(a: PlaceView, b: PlaceView) -> str:
    """It bows to one side by a sixth of its length."""
    x, y = (a.x + b.x) // 2 + (b.y - a.y) // 6, (a.y + b.y) // 2 - (b.x - a.x) // 6
    return f"M{a.x} {a.y}Q{x} {y} {b.x} {b.y}"

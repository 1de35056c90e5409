"""Loyalty and Longing."""

from collections.abc import Iterator

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.events import Bookmarked
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga.events import TracksMoved
from katabasis.games.cerberus.saga.pieces import HIGHEST_TRACK
from katabasis.games.cerberus.saga.plan import Turning
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Choice
from katabasis.games.cerberus.story.conditions import holds, named_in

RULES = Rules[State]()


def move(r: Ruling[State], loyalty_by: int, longing_by: int, why: str) -> None:
    was = r.state.journey
    loyalty, longing = (
        min(max(n, 0), HIGHEST_TRACK) for n in (was.loyalty + loyalty_by, was.longing + longing_by)
    )
    if (loyalty, longing) != (was.loyalty, was.longing):
        r.tell(EVERYONE, TracksMoved(loyalty, longing, loyalty - was.loyalty, longing - was.longing, why))


@RULES.add
def _set_tracks(r: Ruling[State], seat: str, move: m.SetTracks) -> None:
    was = r.state.journey
    by = move.loyalty - was.loyalty, move.longing - was.longing
    r.tell(EVERYONE, TracksMoved(move.loyalty, move.longing, *by, ""))


def _due(s: State) -> Iterator[tuple[str, Turning]]:
    errand = s.saga.errand if s.saga else None
    for number, turning in enumerate(errand.turnings if errand else (), 1):
        if (flag := f"turning {number}") not in s.flags and holds(turning.when, s):
            yield flag, turning


def take_turnings(r: Ruling[State]) -> None:
    s = r.state
    for flag, turning in _due(s):
        r.tell(THE_MUSE, Bookmarked(s.bookmark, (flag,), cue=s.cue))
        move(r, turning.loyalty, turning.longing, named_in(turning.why, s, LONGEST_LINE))


def marked(s: State, option: Option, choice: Choice) -> Option:
    """With what the tracks would do if the choice were taken."""
    if not (s.saga and (choice.set or choice.clear)):
        return option
    due = [one for _, one in _due(replace(s, flags=s.flags.union(choice.set).difference(choice.clear)))]
    return replace(option, loyalty=sum(one.loyalty for one in due), longing=sum(one.longing for one in due))

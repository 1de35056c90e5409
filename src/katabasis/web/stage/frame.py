"""The regions of a TV. Those named `moment-…` have no place on the page: `stage.js` plays them in turn."""

from dataclasses import dataclass
from typing import Any

from katabasis.web.frame import Waiting
from katabasis.web.games import screen_for
from katabasis.web.look import Look
from katabasis.web.people import Invitation
from katabasis.web.places import Place
from katabasis.web.regions import Regions, View
from katabasis.web.rendering import listing


@dataclass(frozen=True)
class Theatre(View):
    template = "stage/frame.html"
    revision: int
    showing: str
    """The lobby, the stage, or the game's own page."""


@dataclass(frozen=True)
class Lobby(View):
    template = "stage/lobby.html"
    invitation: Invitation
    places: tuple[Place, ...]
    monster: View | None


@dataclass(frozen=True)
class Corner(View):
    template = "stage/corner.html"
    invitation: Invitation


@dataclass(frozen=True)
class News(View):
    template = "stage/news.html"
    lines: tuple[str, ...]


def _briefly_waiting(look: Look[Any]) -> Regions:
    """One line has no room for more than three with their players' names."""
    awaited = [look.places[seat].title for seat in look.waiting]
    return {"waiting": Waiting("", listing(awaited))} if awaited[3:] and look.game.has_bots else {}


def stage_regions(look: Look[Any], revision: int, invitation: Invitation) -> Regions:
    screen, places = screen_for(look.game.name), tuple(look.places.values())
    corner = Corner(invitation) if invitation.reachable else None
    if not (stage := screen.stage(look)):
        return {**screen.regions(look), "screen": Theatre(revision, "page"), "corner": corner}
    if not (stage.begun or look.over or all(place.taken or place.bot for place in places)):
        return {"screen": Theatre(revision, "lobby"), "lobby": Lobby(invitation, places, stage.side.monster)}
    return {
        "screen": Theatre(revision, "stage"),
        "corner": corner,
        "now": stage.now,
        **_briefly_waiting(look),
        "news": News(stage.news),
        "stage-side": stage.side,
        "stage-cast": stage.cast,
        **{
            f"moment-{number}-{part}": slide
            for number, slides in stage.moments.items()
            for part, slide in enumerate(slides)
        },
    }

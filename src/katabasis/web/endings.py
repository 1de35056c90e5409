"""How many of a story's endings this browser has found. The titles of the rest are never sent."""

from collections.abc import Sequence
from dataclasses import dataclass

from katabasis.engine.endings import Story
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.play.live import LiveTable
from katabasis.store.finds import Find
from katabasis.store.roster import digest
from katabasis.web.regions import View


@dataclass(frozen=True)
class Tally(View):
    template = "endings/tally.html"
    story: str
    found: tuple[str, ...]
    missing: int
    total: int


@dataclass(frozen=True)
class JustFound(View):
    template = "endings/just_found.html"
    tally: Tally
    ending: str
    new: bool


def _tally(game: AnyGame, story: Story, finds: Sequence[Find]) -> Tally:
    titles = {find.ending for find in finds if (find.game, find.story) == (game.name, story.id)}
    found = tuple(title for title in story.endings if title in titles)
    return Tally(story.title, found, len(story.endings) - len(found), len(story.endings))


def tallies(game: AnyGame, library: Library, finds: Sequence[Find]) -> dict[str, Tally]:
    """As regions, which a set-up page places beside its stories."""
    return {f"endings-{key}": _tally(game, story, finds) for key, story in game.stories(library).items()}


def just_found(live: LiveTable, browser: str) -> JustFound | None:
    if not (live.finding and (finds := live.finding.finds.get(digest(browser)))):
        return None
    game, (story, ending) = live.table.game, live.finding.reached
    new = Find(game.name, story.id, ending, live.card.id) in finds
    return JustFound(_tally(game, story, finds), ending, new)

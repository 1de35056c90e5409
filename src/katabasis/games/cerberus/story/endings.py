"""Which of its written endings a story has come to."""

from katabasis.engine.endings import Reached, Story
from katabasis.engine.library import Library
from katabasis.games.cerberus.saga.plan import Saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Adventure


def _story(tale: Adventure) -> Story:
    return Story.of(tale.id, tale.title, (scene.title for scene in tale.scenes if scene.ending))


def stories(library: Library) -> dict[str, Story]:
    """A saga's endings are those of its last night."""
    tales = {key: _story(tale) for key, tale in library.shelf(Adventure).items()}
    return {key: tales[saga.finale] for key, saga in library.shelf(Saga).items()} | tales


def ending_reached(s: State) -> Reached | None:
    """An ending that the Muse makes up leaves the bookmark at a scene that is no ending."""
    night_is_over = s.saga and len(s.saga.past) == s.saga.night
    if not ((s.ending or night_is_over) and s.book.story and s.bookmark):
        return None
    scene = s.book.scenes[s.bookmark]
    return Reached(_story(s.book.story), scene.title) if scene.ending else None

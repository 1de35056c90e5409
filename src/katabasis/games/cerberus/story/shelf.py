"""What goes into the Muse's book, as a table is set and from packs that come later."""

from collections.abc import Sequence

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.moves import BeginStory
from katabasis.games.cerberus.rivals import treats
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga.plan import Saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.games.cerberus.story.editions import foe_under, story_under
from katabasis.games.cerberus.story.mystery import draw_clues

RULES = Rules[State]()


def open_book(r: Ruling[State], story: Adventure | None, library: Library, *, rivals: bool) -> None:
    foes = _foes_for([story] if story else [], library, rivals=rivals)
    r.tell(THE_MUSE, e.BookOpened(story and story_under(story, rivals=rivals), foes))
    if story and story.lent_by:
        r.tell(EVERYONE, e.PlayersLent(story.lent_by))
    _draw_culprit(r)
    if rivals:
        treats.deal(r)


def stock_book(r: Ruling[State], stories: Sequence[Adventure], library: Library) -> None:
    r.tell(THE_MUSE, e.BookOpened(None, _foes_for(stories, library, rivals=True), tuple(stories)))


def _foes_for(stories: Sequence[Adventure], library: Library, *, rivals: bool) -> tuple[Foe, ...]:
    met, foes = _foes_met(stories), library.shelf(Foe).values()
    return tuple(foe_under(foe, rivals=rivals) for foe in foes if foe.bestiary or foe.id in met)


def extend_book(r: Ruling[State], library: Library) -> None:
    """A running story stays as it is. Only a newer foe of ours is replaced, as it gives way to a pack's."""
    book, rivals = r.state.book, r.state.rivals
    held = {story.id for story in (book.story, *book.shelf) if story}
    stories = tuple(
        story_under(story, rivals=rivals)
        for story in library.brought(Adventure)
        if story.id not in held and not (story.saga_only or r.state.saga)
    )
    wanted = _foes_met(stories) | {foe.id for foe in library.brought(Foe) if foe.bestiary}
    foes = tuple(
        foe_under(foe, rivals=rivals)
        for key, foe in library.shelf(Foe).items()
        if key in wanted and (key not in book.foes or (Foe, key) in library.given_way)
    )
    monsters = tuple(monster.name for monster in library.brought(Monster))
    if not (foes or stories):
        raise Refusal("illegal", _why_nothing_is_added(library))
    r.tell(EVERYONE, e.PacksBrought())
    r.tell(THE_MUSE, e.BookExtended(foes, stories, monsters))


def _why_nothing_is_added(library: Library) -> str:
    if any((library.brought(Saga), library.brought(Adventure))):
        return "A saga and its stories are chosen when a table is set, so bring this pack to a new table."
    if library.brought(Monster):
        return "A monster is chosen when a table is set, so bring this pack to a new table."
    if any(not foe.bestiary for foe in library.brought(Foe)):
        return "A foe with bestiary = false comes only with an adventure that fights it."
    return "These packs hold no new [[foe]] or [[adventure]], which are what a running table can take."


@RULES.add
def begin_story(r: Ruling[State], seat: str, move: BeginStory) -> None:
    take_down(r, move.story)


def take_down(r: Ruling[State], adventure: str) -> None:
    story = next(story for story in r.state.book.shelf if story.id == adventure)
    r.tell(EVERYONE, e.StoryBegun(story.title, story.blurb))
    r.tell(THE_MUSE, e.StoryTakenDown(story.id))
    _draw_culprit(r)
    if r.state.rivals:
        treats.deal(r)
    scenes.begin(r)


def _foes_met(stories: Sequence[Adventure]) -> set[str]:
    return {foe for story in stories for scene in story.scenes if scene.fight for foe in scene.fight.foes}


def _draw_culprit(r: Ruling[State]) -> None:
    story = r.state.book.story
    if story and story.mystery:
        culprit, count = r.dice.pick(story.mystery.suspects), sum(scene.clue for scene in story.scenes)
        r.tell(THE_MUSE, e.CulpritDrawn(culprit, draw_clues(story.mystery, culprit, count, r.dice)))

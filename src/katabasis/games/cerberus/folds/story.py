"""Folds for the Muse's book, and what is read out."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.folds.common import NO_QUESTION, anew, with_saga
from katabasis.games.cerberus.state import Passage, State
from katabasis.games.cerberus.story.book import Book

MOST_PASSAGES = 60
FOLDS = Folds[State]()
FOLDS.only_told(e.PacksBrought)


def _unread(s: State) -> tuple[Passage, ...]:
    return () if s.passages_read else s.passages[-MOST_PASSAGES:]


def _read(s: State, passage: Passage) -> State:
    return replace(s, passages=(*_unread(s), passage), passages_read=False)


@FOLDS.add
def _players_lent(s: State, event: e.PlayersLent) -> State:
    return replace(s, lent_by=event.lender)


@FOLDS.add
def _book_opened(s: State, event: e.BookOpened) -> State:
    return replace(s, book=Book(event.story, event.foes, event.shelf))


@FOLDS.add
def _book_extended(s: State, event: e.BookExtended) -> State:
    return replace(s, book=Book(s.book.story, s.book.all_foes + event.foes, s.book.shelf + event.stories))


@FOLDS.add
def _story_begun(s: State, event: e.StoryBegun) -> State:
    if s.saga:
        s = anew(with_saga(s, stage="story"), **NO_QUESTION, passages_read=True)
    unmapped = replace(s, places=(), paths=(), here=None, suspects=(), clues=())
    return replace(unmapped, story=event.title, blurb=event.blurb, free=False, passages_read=True)


@FOLDS.add
def _story_taken_down(s: State, event: e.StoryTakenDown) -> State:
    shelf = {story.id: story for story in s.book.shelf}
    story = shelf.pop(event.story)
    book = Book(story, s.book.all_foes, tuple(shelf.values()))
    flags, credits = (s.flags, s.credits) if s.saga else (frozenset[str](), {})
    return replace(s, book=book, mystery=None, bookmark=None, flags=flags, credits=credits, cue=None)


@FOLDS.add
def _culprit_drawn(s: State, event: e.CulpritDrawn) -> State:
    return replace(s, mystery=event)


@FOLDS.add
def _bookmarked(s: State, event: e.Bookmarked) -> State:
    flags = s.flags.union(event.set).difference(event.clear) if event.set or event.clear else s.flags
    credits = {**s.credits, **dict.fromkeys(event.set, s.led)} if event.set and s.led else s.credits
    return replace(s, bookmark=event.scene, flags=flags, credits=credits, cue=event.cue)


@FOLDS.add
def _option_spent(s: State, event: e.OptionSpent) -> State:
    return replace(s, spent=(*s.spent, event.number))


@FOLDS.add
def _scene_entered(s: State, event: e.SceneEntered) -> State:
    if (place := event.place) and place.id != s.here:
        new_path = s.here and (s.here, place.id) not in s.paths and (place.id, s.here) not in s.paths
        paths = (*s.paths, (s.here, place.id)) if s.here and new_path else s.paths
        known = place.id in [other.id for other in s.places]
        s = replace(s, places=s.places if known else (*s.places, place), paths=paths, here=place.id)
    asides = [Passage("aside", one) for one in event.asides]
    return replace(
        s,
        **NO_QUESTION,
        question=s.question + 1,
        scene=event,
        paused=None,
        passages=(*_unread(s), Passage("scene", event.text, event.title, event.picture), *asides),
        passages_read=False,
        tried=(),
        spent=(),
        earned=(),
        troubles=(*s.troubles, event.trouble_id) if event.trouble else s.troubles,
    )


@FOLDS.add
def _narrated(s: State, event: e.Narrated) -> State:
    return _read(s, Passage("muse" if event.by_muse else "kennel" if event.at_kennel else "way", event.text))


@FOLDS.add
def _whispered(s: State, event: e.Whispered) -> State:
    return _read(s, Passage("whisper", event.text, s.heads[event.head].name))


@FOLDS.add
def _suspects_named(s: State, event: e.SuspectsNamed) -> State:
    return replace(s, suspects=event.suspects)


@FOLDS.add
def _clue_found(s: State, event: e.ClueFound) -> State:
    return replace(_read(s, Passage("clue", event.clue.text)), clues=(*s.clues, event.clue))


@FOLDS.add
def _muse_turned(s: State, event: e.MuseTurned) -> State:
    if event.called_off:
        s = anew(s, **NO_QUESTION)
    return replace(s, free=event.free, paused=s.paused if event.free == s.free else None)


@FOLDS.add
def _game_ended(s: State, event: e.GameEnded) -> State:
    return anew(s, **NO_QUESTION, ending=event, paused=None, owed=None, gaze=None)

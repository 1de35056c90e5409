"""The Long Watch, as the table sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, cast

from katabasis.engine import blanks
from katabasis.engine.dice import Dice
from katabasis.engine.endings import Reached, Story
from katabasis.engine.events import Entry, Event, Ruling
from katabasis.engine.game import Game, Outcome, Seat
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.watch import cards, moves
from katabasis.games.watch.events import Head
from katabasis.games.watch.evolve import FOLDS
from katabasis.games.watch.heads import HEADS, SEATS
from katabasis.games.watch.offers import offers
from katabasis.games.watch.rules import RULES, acts
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text import labels, log
from katabasis.games.watch.text.situation import situation
from katabasis.games.watch.view import WatchView, view

_OPTIONS = (
    blanks.number("heads", "Heads", 2, len(HEADS)),
    blanks.choice("level", "Level", labels.choices(labels.LEVELS)),
    blanks.choice("narration", "Who tells the outcome", labels.choices(labels.NARRATION)),
)


class LongWatch(Game[Watch]):
    name = "watch"
    title = "The Long Watch"
    blurb = (
        "One night at the gate, as a card game with no Muse. Two to six heads share a body, "
        "bid in secret, and each want something else for dinner."
    )
    rules = RULES
    folds = FOLDS
    view_type = WatchView
    shelves = cards.SHELVES
    first_game: ClassVar = {"level": "gentle"}

    def options(self, library: Library) -> Offer:
        finales = tuple((card.id, card.foe.name) for card in library.shelf(cards.Finale).values())
        finale = blanks.Blank("finale", "Finale (none: draw one)", "choice", choices=finales, optional=True)
        return Offer(moves.Options(), blanks=(*_OPTIONS, finale))

    def setup(self, options: moves.Options, library: Library, dice: Dice) -> list[Entry]:
        ruling = Ruling(self.initial(), self.evolve, dice)
        acts.begin(ruling, options, library)
        return ruling.entries

    def initial(self) -> Watch:
        return Watch()

    def legal(self, known: Watch, seat: str) -> list[Offer]:
        return offers(known, seat) if seat in known.heads else []

    def view(self, known: Watch, seat: str) -> WatchView:
        return view(known, seat)

    def seats(self, known: Watch) -> Sequence[Seat]:
        return [SEATS[head] for head in known.heads]

    def waiting(self, known: Watch) -> Sequence[str]:
        return known.waiting

    def label(self, known: Watch, seat: str, move: Move) -> str:
        return labels.label(known, cast(Head, seat), move)

    def describe(self, known: Watch, event: Event) -> str:
        return log.describe(known, event)

    def heading(self, known: Watch) -> str:
        return self.title

    def chapter(self, known: Watch, event: Event) -> str:
        return log.chapter(event)

    def outcome(self, known: Watch) -> Outcome | None:
        if not (end := known.end):
            return None
        setbacks = () if known.stamina else (cards.ACT_NAMES[known.act - 1],)
        tallies = {"dominates": known.dominates, "rounds": known.rounds}
        return Outcome(end.ending.title, not setbacks, end.winners, tallies, setbacks)

    def stories(self, library: Library) -> Mapping[str, Story]:
        return {self.name: self._story(cards.deck(library).endings)}

    def ending_reached(self, state: Watch) -> Reached | None:
        if not (state.end and state.deck):
            return None
        return Reached(self._story(state.deck.endings), state.end.ending.title)

    def _story(self, endings: Iterable[cards.Ending]) -> Story:
        return Story.of(self.name, self.title, (ending.title for ending in endings))

    def situation(self, known: Watch, seat: str) -> str:
        return situation(known, seat)

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return cards.flaws_of(item, library)


GAME = LongWatch()

"""The Long Watch, as the table sees it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, cast

from katabasis.engine import blanks
from katabasis.engine.dice import Dice
from katabasis.engine.events import EVERYONE, Entry, Event, Ruling
from katabasis.engine.game import Game, Outcome, Seat
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.watch import acts, cards, moves, rounds, wording
from katabasis.games.watch.events import Head, Narrated
from katabasis.games.watch.evolve import FOLDS, evolve
from katabasis.games.watch.heads import HEADS, SEATS, STAMINA
from katabasis.games.watch.offers import offers
from katabasis.games.watch.state import Watch
from katabasis.games.watch.view import view

_NARRATION = (
    ("shared", "Shared: the Collar tells wins, the head to its left losses"),
    ("dominant", "Dominant: always the Collar"),
    ("loser", "Loser: a head on the side that did not count"),
    ("domains", "Domains: one tells violence, one people, one the world"),
)
_LEVELS = (
    ("normal", f"Normal: {STAMINA['normal']} Stamina"),
    ("gentle", f"Gentle: {STAMINA['gentle']} Stamina, for a first game"),
)
_OPTIONS = Offer(
    moves.Options(),
    blanks=(
        blanks.number("heads", "Heads", 2, len(HEADS)),
        blanks.choice("level", "Level", _LEVELS),
        blanks.choice("narration", "Who tells the outcome", _NARRATION),
    ),
)
_RULES: dict[type[Move], Callable[[Ruling[Watch], Head, Any], None]] = {
    moves.PlayMission: acts.play_mission,
    moves.HandOver: rounds.hand_over,
    moves.Call: rounds.call,
    moves.Bid: rounds.bid,
    moves.Foresee: rounds.foresee,
    moves.Dominate: rounds.dominate,
    moves.Roll: rounds.roll,
    moves.TakePoint: rounds.take_point,
    moves.ChooseEnding: acts.choose_ending,
    moves.Narrate: lambda ruling, head, move: ruling.tell(EVERYONE, Narrated(head, move.line)),
}


class LongWatch(Game[Watch]):
    name = "watch"
    title = "The Long Watch"
    blurb = (
        "One night at the gate, as a card game with no Muse. Two to six heads share a body, "
        "bid in secret, and each want something else for dinner."
    )
    events = tuple(FOLDS)
    shelves = cards.SHELVES
    first_game: ClassVar = {"level": "gentle"}

    def options(self, library: Library) -> Offer:
        return _OPTIONS

    def setup(self, options: moves.Options, library: Library, dice: Dice) -> list[Entry]:
        ruling = Ruling(self.initial(), evolve, dice)
        acts.begin(ruling, options, library)
        return ruling.entries

    def initial(self) -> Watch:
        return Watch()

    def legal(self, known: Watch, seat: str) -> list[Offer]:
        return offers(known, seat) if seat in known.heads else []

    def decide(self, state: Watch, seat: str, move: Move, dice: Dice) -> list[Entry]:
        ruling = Ruling(state, evolve, dice)
        _RULES[type(move)](ruling, cast(Head, seat), move)
        return ruling.entries

    def evolve(self, state: Watch, event: Event) -> Watch:
        return FOLDS[type(event)](state, event)

    def view(self, known: Watch, seat: str) -> Mapping[str, Any]:
        return view(known, seat)

    def seats(self, known: Watch) -> Sequence[Seat]:
        return [SEATS[head] for head in known.heads]

    def waiting(self, known: Watch) -> Sequence[str]:
        return known.waiting

    def label(self, known: Watch, seat: str, move: Move) -> str:
        return wording.LABELS[type(move)](known, cast(Head, seat), move)

    def describe(self, known: Watch, event: Event) -> str:
        telling = wording.TELLINGS.get(type(event))
        return telling(event) if telling else ""

    def heading(self, known: Watch) -> str:
        return self.title

    def chapter(self, known: Watch, event: Event) -> str:
        return wording.chapter(event)

    def outcome(self, known: Watch) -> Outcome | None:
        if not (end := known.end):
            return None
        setbacks = () if known.stamina else (cards.ACT_NAMES[known.act - 1],)
        tallies = {"dominates": known.dominates, "rounds": known.rounds}
        return Outcome(end.ending.title, not setbacks, end.winners, tallies, setbacks)

    def situation(self, known: Watch, seat: str) -> str:
        return wording.situation(known, seat)

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return cards.flaws_of(item, library)


GAME = LongWatch()

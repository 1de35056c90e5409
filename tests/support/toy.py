"""The smallest game that has a secret, a roll and a referee, for testing the table by itself."""

from dataclasses import dataclass

from katabasis.engine import blanks
from katabasis.engine.events import EVERYONE, Event, only
from katabasis.engine.game import Game, Seat
from katabasis.engine.moves import Move, Offer


@dataclass(frozen=True)
class Say(Move):
    words: str = "hello"


@dataclass(frozen=True)
class Whisper(Move):
    words: str = "psst"


@dataclass(frozen=True)
class Roll(Move):
    secret: bool = False


@dataclass(frozen=True)
class Said(Event):
    words: str


class Toy(Game):
    name = title = blurb = "toy"
    events = (Said,)
    referee = "muse"

    def options(self, library):
        return Offer(Say())

    def setup(self, options, library, dice):
        return [(Said("welcome"), EVERYONE)]

    def initial(self):
        return ()

    def legal(self, known, seat):
        words = (blanks.text("words", "Words", 20),)
        rolls = [Offer(Roll(secret), question=len(known)) for secret in (False, True)]
        return [Offer(Say(), blanks=words), Offer(Whisper(), blanks=words), *rolls]

    def decide(self, state, seat, move, dice):
        if not isinstance(move, Roll):
            return [(Said(move.words), EVERYONE if isinstance(move, Say) else only(seat, "ena"))]
        audience = only(seat) if move.secret else EVERYONE
        theirs = dice.roll(1, 10, who="muse", why="theirs", audience=audience)
        ours = dice.roll(4, 10, who=seat, why="ours", audience=audience)
        return [(Said(f"{ours} against {theirs}"), audience)]

    def evolve(self, state, event):
        return (*state, event.words)

    def view(self, known, seat):
        return {"heard": known}

    def seats(self, known):
        return [Seat(seat, seat.title()) for seat in ("muse", "ena", "dio")]

    def waiting(self, known):
        return ()

    def label(self, known, seat, move):
        return move.verb

    def describe(self, known, event):
        return event.words

    def heading(self, known):
        return "Toy"

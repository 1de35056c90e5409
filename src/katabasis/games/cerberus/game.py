"""Cerberus: several players, one body, and a Muse who runs the world."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from katabasis.engine.dice import Dice
from katabasis.engine.endings import Reached, Story
from katabasis.engine.events import Entry, Event, Ruling
from katabasis.engine.game import Game, Outcome, Seat
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.cerberus.events import SceneEntered
from katabasis.games.cerberus.evolve import FOLDS
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.offers.heads import head_offers
from katabasis.games.cerberus.offers.muse import muse_offers
from katabasis.games.cerberus.options import offer, set_up
from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.cerberus.rules import flow
from katabasis.games.cerberus.rules.throws import chance_it_had
from katabasis.games.cerberus.saga.events import NightBegun
from katabasis.games.cerberus.saga.flaws import saga_flaws
from katabasis.games.cerberus.saga.plan import Saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import endings, shelf
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.games.cerberus.story.doors import locked_doors
from katabasis.games.cerberus.story.flaws import flaws_of
from katabasis.games.cerberus.text import briefing, labels, log, saga
from katabasis.games.cerberus.text.situation import situation
from katabasis.games.cerberus.view import CerberusView, view

_MUSE = Seat(MUSE, "The Muse", "Tells the story and plays everyone else in it.", "muse")


class Cerberus(Game[State]):
    name = "cerberus"
    title = "Cerberus"
    blurb = "Three players, one dog. Guard the Underworld, and try to agree on who is in charge."
    rules = flow.RULES
    folds = FOLDS
    shelves: ClassVar[Mapping[str, type]] = {
        "foe": Foe,
        "monster": Monster,
        "adventure": Adventure,
        "saga": Saga,
    }
    referee = MUSE
    first_game: ClassVar = {"rules": "rivals"}
    view_type = CerberusView

    def options(self, library: Library) -> Offer:
        return offer(library)

    def setup(self, options: Any, library: Library, dice: Dice) -> list[Entry]:
        ruling = Ruling(State(), self.evolve, dice)
        set_up(ruling, options, library)
        return ruling.entries

    def add_content(self, ruling: Ruling[State], library: Library) -> None:
        shelf.extend_book(ruling, library)

    def initial(self) -> State:
        return State()

    def legal(self, known: State, seat: str) -> list[Offer]:
        if seat == MUSE:
            return muse_offers(known)
        return head_offers(known, known.heads[seat]) if seat in known.heads else []

    def carry_on(self, ruling: Ruling[State]) -> None:
        flow.carry_on(ruling)

    def view(self, known: State, seat: str) -> CerberusView:
        return view(known, seat)

    def seats(self, known: State) -> Sequence[Seat]:
        heads = known.heads.values()
        return [_MUSE, *(Seat(head.id, head.name, head.about, head.emblem, head.hue) for head in heads)]

    def waiting(self, known: State) -> Sequence[str]:
        return known.waiting

    def label(self, known: State, seat: str, move: Move) -> str:
        return labels.label(known, seat, move)

    def describe(self, known: State, event: Event) -> str:
        return log.describe(known, event)

    def heading(self, known: State) -> str:
        if known.saga:
            return saga.heading(known)
        return known.story or f"{known.name}: free play"

    def chapter(self, known: State, event: Event) -> str:
        if isinstance(event, NightBegun):
            return f"Night {event.night}"
        return event.title if isinstance(event, SceneEntered) else ""

    def outcome(self, known: State) -> Outcome | None:
        if not (ending := known.ending):
            return None
        tallies = {"dominates": len(known.challenges), "takeovers": known.takeovers, "rounds": known.rounds}
        if known.rivals:
            tallies |= {"pulls": sum(known.rivalry.pulls.values()), "bribes": known.rivalry.bribes}
        winners = (known.rivalry.best,) if known.rivalry.best else ()
        rolls = tuple((roll.pools[roll.acting].seat, chance_it_had(roll)) for roll in known.thrown)
        return Outcome(ending.title, ending.good, winners, tallies, known.setbacks, rolls)

    def stories(self, library: Library) -> Mapping[str, Story]:
        return endings.stories(library)

    def ending_reached(self, state: State) -> Reached | None:
        return endings.ending_reached(state)

    def situation(self, known: State, seat: str) -> str:
        return situation(known, seat)

    def notes_on(self, known: State, seat: str, move: Move) -> Sequence[str]:
        return briefing.notes_on(known, seat, move)

    def needs_human_referee(self, options: Any) -> str:
        return "Bidding needs a human Muse, to judge rival goals." if options.control == "bid" else ""

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return saga_flaws(item, library) if isinstance(item, Saga) else flaws_of(item, library)

    def warnings(self, item: Any) -> Iterable[Flaw]:
        return locked_doors(item) if isinstance(item, Adventure) else ()

    def options_for(self, brought: Sequence[Any]) -> Mapping[str, str]:
        stories = (
            {"monster": one.monster, "adventure": one.id}
            for one in brought
            if isinstance(one, Adventure) and not one.saga_only
        )
        cast = {one.id: one.monster for one in brought if isinstance(one, Adventure)}
        sagas = (
            {"monster": cast.get(one.finale, ""), "saga": one.id} for one in brought if isinstance(one, Saga)
        )
        monsters = ({"monster": one.id} for one in brought if isinstance(one, Monster))
        return [*sagas, *stories, *monsters, {}][0]


GAME = Cerberus()

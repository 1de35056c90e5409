"""The part that the others stand on: options, characters, the clock and notes."""

from collections.abc import Iterator

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Event
from katabasis.engine.moves import Offer
from katabasis.games.heroes import events as e
from katabasis.games.heroes import evolve, muster, notes, options, roster, timekeeping
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM
from katabasis.games.heroes.clock import date, span
from katabasis.games.heroes.part import Part


class Core(Part):
    rules = Rules(roster.rules, muster.rules, timekeeping.rules, notes.rules, options.rules)
    folds = evolve.folds

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat == GM:
            yield from roster.roster_offers(known)
            yield from muster.party_offers(known)
            yield from timekeeping.clock_offers(known)
            yield from notes.note_offers(known)
            yield options.settings_offer(known)

    def describe(self, known: Campaign, event: Event) -> str:
        match event:
            case e.CharacterAdded(_, name, level):
                return f"{name} joins the party at level {level}."
            case e.CharacterRenamed(_, name):
                return f"A character is now called {name}."
            case e.LevelSet(who, level):
                return f"{known.name(who)} is now level {level}."
            case e.ConditionSet(who, condition):
                return f"{known.name(who)} is {CONDITIONS[condition]}."
            case e.TimePassed(minutes, now):
                passed = span(minutes)
                single = passed.startswith("1 ") and " and " not in passed
                return f"{passed.capitalize()} {'passes' if single else 'pass'}. {date(now)}."
            case e.ClockSet(now):
                return f"The calendar is corrected. {date(now)}."
            case e.FellDue(_, text):
                return f"Fell due: {text}"
            case e.NoteWritten(_, who, text, prophecy, shown):
                about = f" for {known.name(who)}" if who else ""
                return f"A {'' if shown else 'secret '}{'prophecy' if prophecy else 'note'}{about}: {text}"
        return ""

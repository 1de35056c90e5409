"""The part that the others stand on: options, characters, the clock and notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from katabasis.engine.blanks import choice, number
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes import events as e
from katabasis.games.heroes.campaign import Campaign, Note
from katabasis.games.heroes.character import CONDITIONS, GM, GM_ONLY, Character
from katabasis.games.heroes.clock import DAY, END_OF_TIME, UNITS, YEAR, Deadline, date, span
from katabasis.games.heroes.notes import EditNote, EraseNote, RevealNote, WriteNote, decide_note, note_offers
from katabasis.games.heroes.options import ChangeSettings, choose_settings, settings_offer
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.roster import (
    AddCharacter,
    EditCharacter,
    add_character,
    edit_character,
    roster_offers,
)


@dataclass(frozen=True)
class PassTime(Move):
    amount: int = 1
    unit: str = "days"


@dataclass(frozen=True)
class SetDate(Move):
    year: int
    day: int


_PASS_TIME = Offer(
    PassTime(),
    blanks=(number("amount", "How many", 1, 999), choice("unit", "Of what", zip(UNITS, UNITS, strict=True))),
)
_DATE = (number("year", "Year", 1, END_OF_TIME // YEAR + 1), number("day", "Day", 1, YEAR // DAY))


class Core(Part):
    name = "campaign"
    events = e.EVENTS
    moves = (
        AddCharacter,
        EditCharacter,
        PassTime,
        SetDate,
        ChangeSettings,
        WriteNote,
        EditNote,
        RevealNote,
        EraseNote,
    )

    def __init__(self, parts: Sequence[Part]) -> None:
        self._parts = parts

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat == GM:
            yield from roster_offers(known)
            yield _PASS_TIME
            yield Offer(SetDate(known.now // YEAR + 1, known.now % YEAR // DAY + 1), blanks=_DATE)
            yield from note_offers(known)
            yield settings_offer(known)

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        match move:
            case AddCharacter():
                add_character(ruling, move)
            case EditCharacter():
                edit_character(ruling, move)
            case PassTime(amount, unit):
                self._pass_time(ruling, amount * UNITS[unit])
            case SetDate(year, day):
                ruling.tell(EVERYONE, e.ClockSet(min((year - 1) * YEAR + (day - 1) * DAY, END_OF_TIME)))
                self._tell_parts(ruling)
            case ChangeSettings():
                choose_settings(ruling, ruling.state.host, move)
            case WriteNote() | EditNote() | RevealNote() | EraseNote():
                decide_note(ruling, move)

    def _pass_time(self, ruling: Ruling[Campaign], minutes: int) -> None:
        before = ruling.state
        now = min(before.now + minutes, END_OF_TIME)
        ruling.tell(EVERYONE, e.TimePassed(now - before.now, now))
        for deadline in self._all_deadlines(before):
            if before.now < deadline.at <= now:
                ruling.tell(GM_ONLY, e.FellDue(**vars(deadline)))
        self._tell_parts(ruling)

    def _tell_parts(self, ruling: Ruling[Campaign]) -> None:
        for part in self._parts:
            part.time_passed(ruling)

    def _all_deadlines(self, known: Campaign) -> list[Deadline]:
        return sorted((one for part in self._parts for one in part.deadlines(known)), key=lambda one: one.at)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        match event:
            case e.SettingsChosen(host, settings):
                return replace(state, host=host, settings=settings)
            case e.CharacterAdded(who, name, level):
                if who == GM or who in state.characters:
                    raise Malformed(f"CharacterAdded.id: two seats have the id “{who}”.", "bad_event")
                newcomer = Character(who, name, level, hue=len(state.characters) % 6 + 1)
                return replace(state, characters={**state.characters, who: newcomer})
            case e.CharacterRenamed(who, name):
                return with_character(state, who, name=name)
            case e.LevelSet(who, level):
                return with_character(state, who, level=level)
            case e.LuckSet(who, luck):
                return with_character(state, who, luck=luck)
            case e.ConditionSet(who, condition):
                return with_character(state, who, condition=condition)
            case e.TimePassed(minutes, now):
                return replace(state, now=now, passed=minutes, fell_due=())
            case e.ClockSet(now):
                return replace(state, now=now, passed=0, fell_due=())
            case e.FellDue():
                return replace(state, fell_due=(*state.fell_due, Deadline(**vars(event))))
            case e.NoteWritten():
                return replace(state, notes={**state.notes, event.id: Note(**vars(event))})
            case e.NoteErased(erased):
                return replace(state, notes={key: note for key, note in state.notes.items() if key != erased})
        return state

    def view(self, known: Campaign, seat: str) -> dict[str, Any]:
        return {
            "host": known.host,
            "settings": known.settings,
            "now": known.now,
            "date": date(known.now),
            "characters": list(known.characters.values()),
            "notes": list(known.notes.values()),
            "deadlines": self._all_deadlines(known),
            "fell_due": known.fell_due,
        }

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


def with_character(state: Campaign, who: str, **changes: Any) -> Campaign:
    return replace(state, characters={**state.characters, who: replace(state.characters[who], **changes)})

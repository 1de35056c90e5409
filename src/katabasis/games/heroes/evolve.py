"""The folds of the campaign's own events: options, characters, the clock and notes."""

from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes import events as e
from katabasis.games.heroes.campaign import Campaign, Note, series
from katabasis.games.heroes.character import Character, told_apart
from katabasis.games.heroes.clock import Deadline

folds = Folds[Campaign]()


@folds.add
def settings_chosen(state: Campaign, event: e.SettingsChosen) -> Campaign:
    return replace(state, host=event.host, settings=event.settings)


@folds.add
def character_added(state: Campaign, event: e.CharacterAdded) -> Campaign:
    newcomer = Character(event.id, event.name, event.name, event.level, hue=len(state.characters) % 6 + 1)
    return replace(state, characters=told_apart({**state.characters, event.id: newcomer}))


@folds.add
def character_renamed(state: Campaign, event: e.CharacterRenamed) -> Campaign:
    renamed = _character(state, event.who, given_name=event.name)
    return replace(state, characters=told_apart(renamed.characters))


@folds.add
def level_set(state: Campaign, event: e.LevelSet) -> Campaign:
    return _character(state, event.who, level=event.level)


@folds.add
def luck_set(state: Campaign, event: e.LuckSet) -> Campaign:
    return _character(state, event.who, luck=event.luck)


@folds.add
def condition_set(state: Campaign, event: e.ConditionSet) -> Campaign:
    return _character(state, event.who, condition=event.condition)


@folds.add
def time_passed(state: Campaign, event: e.TimePassed) -> Campaign:
    return replace(state, now=event.now, passed=event.minutes, fell_due=())


@folds.add
def clock_set(state: Campaign, event: e.ClockSet) -> Campaign:
    return replace(state, now=event.now, passed=0, fell_due=())


@folds.add
def fell_due(state: Campaign, event: e.FellDue) -> Campaign:
    return replace(state, fell_due=(*state.fell_due, Deadline(event.at, event.text, event.who, event.tab)))


@folds.add
def due_settled(state: Campaign, event: e.DueSettled) -> Campaign:
    left = tuple(due for due in state.fell_due if (due.at, due.text) != (event.at, event.text))
    return replace(state, fell_due=left)


@folds.add
def note_written(state: Campaign, event: e.NoteWritten) -> Campaign:
    version = state.notes[event.id].version + 1 if event.id in state.notes else 1
    note = Note(event.id, event.who, event.text, event.prophecy, event.shown, version)
    written, secret = state.notes_written, state.secret_notes
    if note.id not in state.notes:
        among = series(note.who, shown=note.shown)
        written = {**written, among: written.get(among, 0) + 1}
    secret = secret.erased(note.id) if note.shown else secret.written(note.id, note)
    return replace(
        state, notes=state.notes.written(note.id, note), secret_notes=secret, notes_written=written
    )


@folds.add
def note_erased(state: Campaign, event: e.NoteErased) -> Campaign:
    return replace(
        state, notes=state.notes.erased(event.id), secret_notes=state.secret_notes.erased(event.id)
    )


def _character(state: Campaign, who: str, **changes: Any) -> Campaign:
    return replace(state, characters={**state.characters, who: replace(state.characters[who], **changes)})

"""A campaign as a book: its log, less the dice and the bookkeeping, with each note as it now stands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from katabasis.engine.events import Event
from katabasis.export.book.passages import Passage
from katabasis.games.heroes import events as core
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death import events as death
from katabasis.games.heroes.fates import events as fates
from katabasis.games.heroes.game import GAME
from katabasis.games.heroes.skirmish.events import BOOKKEEPING
from katabasis.games.heroes.tomb import events as tomb

_LEFT_OUT = (
    *BOOKKEEPING,
    *(core.ClockSet, core.CharacterRenamed, fates.FateTablesReplaced, fates.FateChecked),
    *(death.DeathRolledHitDice, death.DeathChanged, death.WeaponSwung, death.SoulLoreShelved),
    *(fates.FateRowWritten, fates.ComplicationWritten, fates.FateRowErased, tomb.RoomOpened, tomb.RoomHidden),
    *(tomb.TombShelved, tomb.DungeonChosen, tomb.TriggerCleared, tomb.MonsterHurt),
)
_MOMENTS = (
    *(fates.FateEnded, fates.GodsStruck, tomb.TombPurified),
    *(death.FightEnded, death.HeroResurrected, death.ErasureSettled),
)
_IN_SECRET = "In secret, "


def title(known: Campaign) -> str:
    return GAME.heading(known)


def passages(known: Campaign, events: Sequence[Event]) -> Iterator[Passage]:
    notes = dict(known.notes)
    for event in events:
        if chapter := GAME.chapter(known, event):
            yield Passage("chapter", chapter)
        if not isinstance(event, core.NoteWritten):
            yield from _told(known, event)
        elif note := notes.pop(event.id, None):
            label = ("A prophecy" if note.prophecy else "A note") + (
                f" for {known.name(note.who)}" * bool(note.who)
            )
            is_story = note.shown and not (note.who or note.prophecy)
            yield Passage("prose" if is_story else "secret", note.text, label)


def _told(known: Campaign, event: Event) -> Iterator[Passage]:
    match event:
        case tomb.PartyMoved(int(place), True, found):
            sight = known.dungeon_found(found).seen[place].sight
            yield Passage("scene", sight.name)
            yield Passage("prose", sight.read)
        case tomb.TriggerTried(trigger, shelf=shelf):
            label = known.shelves[shelf].trigger(trigger).label
            yield Passage("aside", f"{label}: {'yes' if event.happened else 'no'}.")
        case core.TimePassed():
            yield Passage("aside", GAME.describe(known, event))
        case _ if not isinstance(event, _LEFT_OUT):
            words = GAME.describe(known, _without_its_roll(event))
            if words.startswith(_IN_SECRET):
                yield Passage("secret", words.removeprefix(_IN_SECRET), "In secret")
            else:
                yield Passage("moment" if isinstance(event, _MOMENTS) else "prose", words)


def _without_its_roll(event: Any) -> Any:
    """As if the GM had given the result, which the log tells with no arithmetic."""
    return replace(event, roll=None) if isinstance(getattr(event, "roll", None), death.D20) else event

"""The tomb as play has left it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from katabasis.games.heroes.dungeon import Monster, Room, Tomb, Trigger
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.tomb.events import RoomSeen, TriggerTried

_UNKNOWN = Tomb("", "", "", "", 0, 0, (), (), (), (), "")


@dataclass(frozen=True)
class Foe:
    id: str
    kind: str
    name: str
    hp: int
    full: int


@dataclass(frozen=True)
class TombState:
    title: str = ""
    hook: str = ""
    seen: tuple[RoomSeen, ...] = ()
    place: int | None = None
    heard: tuple[str, ...] = ()
    """What has been read aloud since the party last moved."""
    purified: bool = False
    found: int | None = None
    """How many dungeons the party had found before this one."""

    # Only the GM knows the rest.
    key: Tomb = _UNKNOWN
    opened: tuple[str, ...] = ()
    """The id of each room in `seen`."""
    tries: Mapping[str, TriggerTried] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    fallen: tuple[str, ...] = ()
    shelf: int = 0

    @property
    def here(self) -> str:
        return "" if self.place is None or not self.opened else self.opened[self.place]

    def room(self, room: str) -> Room:
        return next(one for one in self.key.rooms if one.id == room)

    def trigger(self, trigger: str) -> Trigger:
        return next(one for one in self.key.triggers if one.id == trigger)

    def monster(self, kind: str) -> Monster:
        return next(one for one in self.key.monsters if one.id == kind)

    @property
    def spirits_up(self) -> list[Foe]:
        return [foe for foe in self.foes.values() if foe.hp and self.monster(foe.kind).spirit]

    @property
    def flags(self) -> set[str]:
        """What has happened, in the terms of a trigger's `needs`."""
        happened = {
            one.flag for one in self.key.triggers if one.id in self.tries and self.tries[one.id].happened
        }
        return happened | {f"{kind}-fallen" for kind in self.fallen}

    def is_sealed(self, room: Room) -> bool:
        return (
            room.sealed_until is not None
            and room.id not in self.opened
            and room.sealed_until not in self.flags
        )

    def is_spent(self, trigger: Trigger) -> bool:
        return trigger.flag in self.flags or (trigger.once and trigger.id in self.tries)

    def is_open(self, trigger: Trigger) -> bool:
        return not self.is_spent(trigger) and self.flags.issuperset(trigger.needs)

    def within_reach(self, room: Room) -> list[Trigger]:
        """A trap lies outside its room. Any other trigger would give away a room that nobody has entered."""
        return [one for one in room.triggers if one.trap or room.id in self.opened]


@dataclass(frozen=True)
class Handout:
    """An empty name among the `readers` is the whole party."""

    book: str
    title: str
    text: str
    readers: tuple[str, ...]


@dataclass(frozen=True)
class CodexState:
    book: Codex | None = None
    handouts: Mapping[str, Handout] = field(default_factory=dict)
    added_from: Mapping[str, str] = field(default_factory=dict)
    """For each leaf that came later, the title of its own codex."""

    def readers(self, leaf: str) -> tuple[str, ...]:
        return self.handouts[leaf].readers if leaf in self.handouts else ()

"""The tomb as play has left it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from katabasis.games.heroes.dungeon import Monster, Room, Tomb, Trigger
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.tomb.events import RoomSeen, TriggerTried
from katabasis.games.heroes.tomb.layout import Layout, layout_of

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
    """The id of each room in `seen`; empty if it has since been erased."""
    glimpsed: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()
    doors_found: frozenset[str] = frozenset()
    tries: Mapping[str, TriggerTried] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    fallen: tuple[str, ...] = ()
    shelf: int = 0

    @property
    def here(self) -> str:
        return "" if self.place is None or not self.opened else self.opened[self.place]

    @property
    def mapped(self) -> list[RoomSeen]:
        return [one for one in self.seen if not one.hidden]

    @cached_property
    def shown(self) -> frozenset[str]:
        """The rooms on the players' map."""
        return frozenset(self.opened) - self.hidden - {""}

    @cached_property
    def entered(self) -> frozenset[str]:
        return self.shown - self.glimpsed

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.key)

    def floor_of(self, place: int) -> int:
        return self.room(self.opened[place]).sight.floor

    def room(self, room: str) -> Room:
        return self.layout.rooms[room]

    def trigger(self, trigger: str) -> Trigger:
        """The log outlives what the GM erases, so this and `monster` always answer."""
        return self.layout.triggers.get(trigger) or Trigger(trigger, "Something since erased")

    def monster(self, kind: str) -> Monster:
        return next((one for one in self.key.monsters if one.id == kind), Monster(kind, "A monster", 0))

    @property
    def spirits_up(self) -> list[Foe]:
        return [foe for foe in self.foes.values() if foe.hp and self.monster(foe.kind).spirit]

    @cached_property
    def flags(self) -> frozenset[str]:
        """What has happened, in the terms of a trigger's `needs`."""
        happened = frozenset(self.trigger(key).flag for key, tried in self.tries.items() if tried.happened)
        return happened | {f"{kind}-fallen" for kind in self.fallen}

    def is_sealed(self, room: Room) -> bool:
        return (
            room.sealed_until is not None
            and room.id not in self.entered
            and room.sealed_until not in self.flags
        )

    def is_found(self, secret: str) -> bool:
        return not self.doors_found.isdisjoint(self.layout.secrets[secret].sides)

    def is_spent(self, trigger: Trigger) -> bool:
        return trigger.flag in self.flags or (trigger.once and trigger.id in self.tries)

    def is_open(self, trigger: Trigger) -> bool:
        return not self.is_spent(trigger) and self.flags.issuperset(trigger.needs)

    def within_reach(self, room: Room) -> list[Trigger]:
        """A trap lies outside its room. Any other trigger would give away a room that nobody has entered."""
        return [one for one in room.triggers if one.trap or room.id in self.entered]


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

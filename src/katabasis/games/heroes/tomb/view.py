"""The dungeons and the codex in the API's `state`."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.lore import Leaf
from katabasis.games.heroes.tomb.events import RoomSeen, TriggerTried


@dataclass(frozen=True)
class TombView:
    """What players know of the dungeon that the party is in."""

    title: str
    hook: str
    seen: tuple[RoomSeen, ...]
    place: int | None
    heard: tuple[str, ...]
    purified: bool


@dataclass(frozen=True)
class MonsterView:
    id: str
    kind: str
    name: str
    hp: int
    full: int


@dataclass(frozen=True)
class DungeonView:
    id: str
    title: str


@dataclass(frozen=True)
class KeyedTombView(TombView):
    """The GM's. `dungeons` are all that the campaign has, this one among them."""

    key: Tomb
    opened: tuple[str, ...]
    tries: Mapping[str, TriggerTried]
    foes: Mapping[str, MonsterView]
    fallen: tuple[str, ...]
    dungeons: tuple[DungeonView, ...]


@dataclass(frozen=True)
class BookView:
    id: str
    title: str
    about: str
    leaves: tuple[Leaf, ...]


@dataclass(frozen=True)
class HandoutView:
    """An empty name among the `readers` is the whole party."""

    book: str
    title: str
    text: str
    readers: tuple[str, ...]


@dataclass(frozen=True)
class CodexView:
    """Only the GM gets the `book`."""

    book: BookView | None
    handouts: Mapping[str, HandoutView]


def tomb_view(known: Campaign, seat: str) -> TombView:
    tomb = known.tomb
    shared = tomb.title, tomb.hook, tomb.seen, tomb.place, tomb.heard, tomb.purified
    if seat != GM:
        return TombView(*shared)
    return KeyedTombView(
        *shared,
        key=tomb.key,
        opened=tomb.opened,
        tries=tomb.tries,
        foes={
            one.id: MonsterView(one.id, one.kind, one.name, one.hp, one.full) for one in tomb.foes.values()
        },
        fallen=tomb.fallen,
        dungeons=tuple(DungeonView(one.key.id, one.key.title) for one in known.dungeons),
    )


def codex_view(known: Campaign) -> CodexView:
    book, handouts = known.codex.book, known.codex.handouts
    return CodexView(
        BookView(book.id, book.title, book.about, book.leaves) if book else None,
        {leaf: HandoutView(one.book, one.title, one.text, one.readers) for leaf, one in handouts.items()},
    )

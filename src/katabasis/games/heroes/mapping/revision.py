"""From two versions of a dungeon to the event that lies between them, and back."""

from collections.abc import Collection
from difflib import SequenceMatcher
from typing import TypeVar

from katabasis.engine.frozen import replace
from katabasis.games.heroes.dungeon import Loot, Monster, Room, Tomb
from katabasis.games.heroes.mapping.events import Cover, Did, DungeonRevised, Relaid, What

Keyed = TypeVar("Keyed", Room, Monster, Loot)


def revision(shelf: int, old: Tomb, new: Tomb, did: Did, what: What, name: str) -> DungeonRevised:
    cover = Cover(new.title, new.about, new.hook)
    steps = SequenceMatcher(None, old.corridors, new.corridors).get_opcodes()
    return DungeonRevised(
        shelf=shelf,
        title=new.title,
        did=did,
        what=what,
        name=name,
        width=new.width,
        height=new.height,
        goal=new.goal,
        cover=None if cover == Cover(old.title, old.about, old.hook) else cover,
        floors=None if new.floors == old.floors else new.floors,
        rooms=_changed(old.rooms, new.rooms),
        corridors=tuple(Relaid(a, b, new.corridors[c:d]) for step, a, b, c, d in steps if step != "equal"),
        monsters=_changed(old.monsters, new.monsters),
        loot=_changed(old.loot, new.loot),
        rooms_erased=_gone(old.rooms, new.rooms),
        monsters_erased=_gone(old.monsters, new.monsters),
        loot_erased=_gone(old.loot, new.loot),
    )


def revised(tomb: Tomb, event: DungeonRevised) -> Tomb:
    corridors = list(tomb.corridors)
    for one in reversed(event.corridors):
        corridors[one.start : one.end] = one.corridors
    return replace(
        tomb,
        **(vars(event.cover) if event.cover else {}),
        width=event.width,
        height=event.height,
        goal=event.goal,
        floors=tomb.floors if event.floors is None else event.floors,
        rooms=merged(tomb.rooms, event.rooms, event.rooms_erased),
        corridors=tuple(corridors),
        monsters=merged(tomb.monsters, event.monsters, event.monsters_erased),
        loot=merged(tomb.loot, event.loot, event.loot_erased),
    )


def merged(old: tuple[Keyed, ...], new: tuple[Keyed, ...], erased: Collection[str] = ()) -> tuple[Keyed, ...]:
    kept: dict[str, Keyed] = {one.id: one for one in old + new if one.id not in erased}
    return tuple(kept.values())


def _changed(old: tuple[Keyed, ...], new: tuple[Keyed, ...]) -> tuple[Keyed, ...]:
    was = {one.id: one for one in old}
    return tuple(one for one in new if one != was.get(one.id))


def _gone(old: tuple[Keyed, ...], new: tuple[Keyed, ...]) -> tuple[str, ...]:
    left = {one.id for one in new}
    return tuple(one.id for one in old if one.id not in left)

"""What is erased takes with it whatever depended on it, so that the dungeon stays whole."""

from collections.abc import Callable, Sized

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Room, Tomb
from katabasis.games.heroes.mapping.draft import Draft, one_of
from katabasis.games.heroes.mapping.events import What
from katabasis.games.heroes.mapping.moves import Erase
from katabasis.games.heroes.mapping.shapes import tidied

rules = Rules[Campaign]()


@rules.add
def erase(ruling: Ruling[Campaign], seat: str, move: Erase) -> None:
    draft = Draft(ruling, move.dungeon)
    what = next(one for one in _ERASERS if one == move.what)
    name = _ERASERS[what](draft, move)
    draft.tomb = _without_loose_ends(draft.played.key, draft.tomb)
    draft.keep("erased", what, name)


def _room(draft: Draft, move: Erase) -> str:
    """A corridor that would lead nowhere goes too, or players would be shown it as a dead end."""
    room, corridors = draft.room(move.which), draft.tomb.corridors
    joins = {
        n: corridors[n].joins or one.rooms for one in draft.played.layout.passages for n in one.neighbours
    }
    draft.change(
        rooms=tuple(one for one in draft.tomb.rooms if one is not room),
        corridors=tuple(
            one for n, one in enumerate(corridors) if room.id not in joins[n] or len(joins[n]) > 2
        ),
    )
    return room.name


def _place(things: Sized, move: Erase) -> int:
    if not (move.which.isdecimal() and int(move.which) < len(things)):
        raise Refusal("gone", f"There is no such {move.what}. It may have been erased.")
    return int(move.which)


def _wing(draft: Draft, move: Erase) -> str:
    room = draft.room(move.room)
    wings = list(room.sight.wings)
    del wings[_place(wings, move)]
    draft.put(replace(room, sight=tidied(replace(room.sight, wings=tuple(wings)))))
    return room.name


def _stairs(draft: Draft, move: Erase) -> str:
    room = draft.room(move.room)
    stairs = list(room.sight.stairs)
    del stairs[_place(stairs, move)]
    draft.put_sight(room, stairs=tuple(stairs))
    return room.name


def _corridor(draft: Draft, move: Erase) -> str:
    corridors = list(draft.tomb.corridors)
    del corridors[_place(corridors, move)]
    draft.change(corridors=tuple(corridors))
    return ""


def _trigger(draft: Draft, move: Erase) -> str:
    trigger = one_of(draft.tomb.triggers, move.which, "trigger")
    room = next(one for one in draft.tomb.rooms if trigger in one.triggers)
    draft.put(replace(room, triggers=tuple(one for one in room.triggers if one is not trigger)))
    return trigger.label


def _monster(draft: Draft, move: Erase) -> str:
    monster = one_of(draft.tomb.monsters, move.which, "monster")
    if room := next((r for r in draft.tomb.rooms for one in r.triggers if one.monster == monster.id), None):
        raise Refusal("in_use", f"{monster.name} is still in {room.name}. Take it out of there first.")
    draft.change(monsters=tuple(one for one in draft.tomb.monsters if one is not monster))
    return monster.name


def _floor(draft: Draft, move: Erase) -> str:
    floors = draft.tomb.floors
    last = _place(draft.tomb.storeys, move)
    if not 0 < last == len(floors) - 1:
        raise Refusal("in_use", "Only the last floor can be erased, and a dungeon keeps at least one.")
    draft.change(
        floors=floors[:-1],
        rooms=tuple(one for one in draft.tomb.rooms if one.sight.floor != last),
        corridors=tuple(one for one in draft.tomb.corridors if one.floor != last),
    )
    return floors[last].name


_ERASERS: dict[What, Callable[[Draft, Erase], str]] = {
    "room": _room,
    "wing": _wing,
    "stairs": _stairs,
    "corridor": _corridor,
    "trigger": _trigger,
    "monster": _monster,
    "floor": _floor,
}


def _without_loose_ends(old: Tomb, new: Tomb) -> Tomb:
    rooms, triggers = {one.id for one in new.rooms}, new.triggers
    flags = {one.flag for one in triggers} | {f"{one.id}-fallen" for one in new.monsters}
    unclaimed = {key for one in old.triggers for key in one.loot} - {
        key for one in triggers for key in one.loot
    }

    def mended(room: Room) -> Room:
        stairs = tuple(one if one.to in rooms else replace(one, to=None) for one in room.sight.stairs)
        return replace(
            room,
            sight=replace(room.sight, stairs=stairs),
            sealed_until=room.sealed_until if room.sealed_until in flags else None,
            triggers=tuple(
                replace(one, needs=tuple(n for n in one.needs if n in flags)) for one in room.triggers
            ),
        )

    return replace(
        new,
        rooms=tuple(map(mended, new.rooms)),
        corridors=tuple(
            replace(one, joins=tuple(n for n in one.joins if n in rooms)) for one in new.corridors
        ),
        loot=tuple(one for one in new.loot if one.id not in unclaimed),
        goal=new.goal if any(one.id == new.goal for one in triggers) else None,
    )

"""The players' map: what it should show now, and telling them what has changed."""

from collections import defaultdict
from collections.abc import Iterator

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import MOST_CORRIDORS, Door, Room, Sight
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.state import TombState
from katabasis.games.heroes.tomb.walked import is_hidden, walked


def redraw(ruling: Ruling[Campaign]) -> None:
    tomb = ruling.state.tomb
    key = tomb.key
    if tomb.opened and (tomb.title, tomb.hook) != (key.title, key.hook):
        ruling.tell(EVERYONE, e.TombRenamed(key.title, key.hook))
    if tomb.place is not None and not tomb.here:
        ruling.tell(EVERYONE, e.PartyMoved(None, found=tomb.found))
    for seen in _chart(tomb):
        if seen.place >= len(tomb.seen) or seen != tomb.seen[seen.place]:
            ruling.tell(EVERYONE, seen)
    if (purified := key.goal is not None and tomb.trigger(key.goal).flag in tomb.flags) != tomb.purified:
        ruling.tell(EVERYONE, e.TombPurified(purified, tomb.found))


def doors_now(tomb: TombState, room: Room) -> tuple[Door, ...]:
    """A secret door stays so until it is found, and a sealed one while a room that it leads to is sealed."""
    doors = tomb.layout.doors[room.id]
    if not any(door.sealed or door.secret for door in doors):
        return doors
    floor = room.sight.floor
    sealed = {one.id for one in tomb.key.rooms if one.sight.floor == floor and tomb.is_sealed(one)}
    behind = [box for one in sealed for box in tomb.room(one).sight.boxes]
    for passage in tomb.layout.passages if sealed else ():
        corridors = (tomb.key.corridors[n] for n in passage.neighbours)
        behind += [one.box for one in corridors if sealed.intersection(one.joins or passage.rooms)]
    return tuple(
        replace(
            door, sealed=door.sealed and any(map(door.is_on, behind)), secret=is_hidden(tomb, room.id, door)
        )
        for door in doors
    )


def _chart(tomb: TombState) -> Iterator[e.RoomSeen]:
    if not tomb.opened:
        return
    floors: defaultdict[int, int] = defaultdict(lambda: len(floors))
    walks = walked(tomb)
    for place, key in enumerate(tomb.opened):
        if key not in tomb.shown:
            yield e.RoomSeen(place, Sight(""), (), hidden=True)
            continue
        room = tomb.room(key)
        sight = replace(
            room.sight,
            doors=tuple(door for door in doors_now(tomb, room) if not door.secret),
            stairs=tuple(replace(one, to=None) for one in room.sight.stairs),
            floor=floors[room.sight.floor],
        )
        walk = walks[key]
        yield e.RoomSeen(
            place,
            sight,
            corridors=tuple(tomb.key.corridors[n].box for n in sorted(walk.corridors)),
            floor=tomb.key.storeys[room.sight.floor].name,
            onward=tuple(walk.onward[:MOST_CORRIDORS]),
            glimpsed=key in tomb.glimpsed,
        )

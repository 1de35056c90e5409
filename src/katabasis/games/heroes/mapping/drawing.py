"""Rooms, corridors, doors and stairs."""

from itertools import pairwise

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Box, Corridor, Door, Room, Sight, Stairs
from katabasis.games.heroes.mapping import moves as m
from katabasis.games.heroes.mapping import shapes
from katabasis.games.heroes.mapping.draft import Draft, amended, next_room
from katabasis.games.heroes.tomb.geometry import Square, covers, edge_of, holds
from katabasis.games.heroes.tomb.passages import meet

rules = Rules[Campaign]()


def _square(x: int | None, y: int | None) -> Square:
    if x is None or y is None:
        raise Malformed("Say where: it needs a column and a row.")
    return x, y


@rules.add
def draw_room(ruling: Ruling[Campaign], seat: str, move: m.DrawRoom) -> None:
    draft = Draft(ruling, move.dungeon)
    box = shapes.on_the_map(Box(*_square(move.x, move.y), move.width, move.height))
    draft.rooms_on(move.floor)
    if move.room:
        _draw_wing(draft, draft.room(move.room), box, move.floor)
        return
    key = next_room(draft.tomb)
    name = key.replace("-", " ").capitalize()
    draft.put(Room(key, name, Sight(box=box, round=move.round, floor=move.floor)))
    draft.keep("drawn", "room", name)


def _draw_wing(draft: Draft, room: Room, box: Box, floor: int) -> None:
    if floor != room.sight.floor or not any(meet(box, one) for one in room.sight.boxes):
        raise Refusal("apart", f"A wing must touch its room, {room.name}.")
    draft.put(replace(room, sight=shapes.tidied(replace(room.sight, wings=(*room.sight.wings, box)))))
    draft.keep("drawn", "wing", room.name)


@rules.add
def place_room(ruling: Ruling[Campaign], seat: str, move: m.PlaceRoom) -> None:
    draft = Draft(ruling, move.dungeon)
    room = draft.room(move.room)
    was = room.sight.box
    box = shapes.on_the_map(amended(was, x=move.x, y=move.y, width=move.width, height=move.height))
    if (box.width, box.height) == (was.width, was.height):
        sight = shapes.moved(room.sight, box.x - was.x, box.y - was.y)
    else:
        sight = shapes.resized(room.sight, box)
    draft.put_sight(replace(room, sight=sight), round=move.round)
    draft.keep("moved", "room", room.name)


@rules.add
def draw_corridor(ruling: Ruling[Campaign], seat: str, move: m.DrawCorridor) -> None:
    """It stops at rooms, and makes a door in each, which is secret in one that players have seen."""
    draft = Draft(ruling, move.dungeon)
    start = _square(move.x, move.y)
    end = (start[0] if move.to_x is None else move.to_x, start[1] if move.to_y is None else move.to_y)
    squares, rooms = shapes.path(start, end), draft.rooms_on(move.floor)
    laid = [one.box for one in draft.tomb.corridors if one.floor == move.floor]
    taken = {one for one in squares if any(covers(room.sight, *one) for room in rooms)}
    taken |= {one for one in squares if any(holds(box, one) for box in laid)}
    boxes = list(shapes.strips(squares, taken))
    draft.change(corridors=(*draft.tomb.corridors, *(Corridor(box, (), move.floor) for box in boxes)))
    crossed = [shapes.between(*pair) for pair in pairwise(_with_ends(squares, taken))]
    for room in rooms:
        doors = (one for one in crossed if shapes.is_wall(room.sight, one) and not _has(room, one))
        secret = room.id in draft.played.shown
        draft.put_sight(room, doors=(*room.sight.doors, *(replace(one, secret=secret) for one in doors)))
    draft.keep("drawn", "corridor")


def _with_ends(squares: list[Square], taken: set[Square]) -> list[Square]:
    """A corridor that stops just short of a wall leads to it."""
    if len(squares) < 2:
        return squares
    before, after = (
        [] if end in taken else [(2 * end[0] - inner[0], 2 * end[1] - inner[1])]
        for end, inner in (squares[:2], squares[:-3:-1])
    )
    return before + squares + after


def _has(room: Room, door: Door) -> bool:
    return any(edge_of(door) == edge_of(one) for one in room.sight.doors)


@rules.add
def place_corridor(ruling: Ruling[Campaign], seat: str, move: m.PlaceCorridor) -> None:
    draft = Draft(ruling, move.dungeon)
    corridors = list(draft.tomb.corridors)
    if move.corridor is None or move.corridor >= len(corridors):
        raise Refusal("gone", "This dungeon has no such corridor. It may have been erased.")
    was = corridors[move.corridor]
    box = shapes.on_the_map(amended(was.box, x=move.x, y=move.y, width=move.width, height=move.height))
    corridors[move.corridor] = replace(was, box=box)
    draft.change(corridors=tuple(corridors))
    draft.keep("moved", "corridor")


@rules.add
def draw_door(ruling: Ruling[Campaign], seat: str, move: m.DrawDoor) -> None:
    draft = Draft(ruling, move.dungeon)
    where, kind = shapes.edge(*_square(move.x, move.y), move.side), move.kind
    rooms = [
        one for one in draft.rooms_on(move.floor) if shapes.is_wall(one.sight, where) or _has(one, where)
    ]
    if not rooms:
        raise Refusal("no_wall", "A door goes in the wall of a room.")
    for room in rooms:
        doors = [one for one in room.sight.doors if edge_of(one) != edge_of(where)]
        if kind != "wall":
            place, door = next(
                (pair for pair in enumerate(room.sight.doors) if pair[1] not in doors), (len(doors), where)
            )
            doors.insert(
                place, replace(door, secret=kind == "secret", sealed=kind == "sealed", arch=kind == "arch")
            )
        draft.put_sight(room, doors=tuple(doors))
    draft.keep("erased" if kind == "wall" else "drawn", "door", rooms[0].name)


@rules.add
def draw_stairs(ruling: Ruling[Campaign], seat: str, move: m.DrawStairs) -> None:
    draft = Draft(ruling, move.dungeon)
    x, y = _square(move.x, move.y)
    room = next((one for one in draft.rooms_on(move.floor)[::-1] if covers(one.sight, x, y)), None)
    if not room:
        raise Refusal("no_room", "Stairs go inside a room.")
    flights = {(one.x, one.y): one for one in room.sight.stairs}
    stairs = amended(flights.get((x, y), Stairs(x, y)), way=move.way)
    if move.to is not None:
        stairs = replace(stairs, to=draft.room(move.to).id if move.to else None)
    draft.put_sight(room, stairs=tuple({**flights, (x, y): stairs}.values()))
    draft.keep("drawn", "stairs", room.name)

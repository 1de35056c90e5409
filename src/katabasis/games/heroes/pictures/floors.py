"""The picture of a floor, as far as players know it."""

from collections.abc import Iterator, Sequence

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.images import Cut, Rect
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import Box, Floor
from katabasis.games.heroes.pictures.events import FloorHung, FloorPictured
from katabasis.games.heroes.tomb.events import RoomSeen
from katabasis.games.heroes.tomb.geometry import blocks, box_round, edge_of, holds, joined, outline, rim
from katabasis.games.heroes.tomb.state import TombState

WALL_DEPTH = 0.2
"""In squares. Every wall is cut away, since to treat only those with a secret door would point to it."""


def hang_pictures(ruling: Ruling[Campaign]) -> None:
    """Follows every move, so that whatever changes a floor or the players' map need not know of pictures."""
    tomb, hung = ruling.state.tomb, ruling.state.pictures.hung
    if tomb.found is None or not (hung or any(floor.image for floor in tomb.key.floors)):
        return
    places = {seen.sight.floor: seen.place for seen in tomb.mapped}
    for floor in sorted({*places, *(floor for found, floor in hung if found == tomb.found)}):
        picture = _picture(tomb.key.storeys[tomb.floor_of(places[floor])]) if floor in places else None
        if picture != hung.get((tomb.found, floor)):
            ruling.tell(GM_ONLY, FloorHung(tomb.found, floor, picture))
            ruling.tell(EVERYONE, FloorPictured(tomb.found, floor, picture is not None))


def known_rooms(tomb: TombState, floor: int) -> list[RoomSeen]:
    return [seen for seen in tomb.mapped if seen.sight.floor == floor]


def frame_of(rooms: Sequence[RoomSeen]) -> Rect:
    return _rect(box_round([box for seen in rooms for box in (*seen.sight.boxes, *seen.corridors)]))


def cut_of(picture: Floor, tomb: TombState, rooms: Sequence[RoomSeen]) -> Cut:
    """Its shapes come from what players were told, but for an unseen room that lies within a known one."""
    corridors = list(dict.fromkeys(box for seen in rooms for box in seen.corridors))
    ways = {edge_of(door) for seen in rooms for door in (*seen.sight.doors, *seen.onward)}
    walls = [line for seen in rooms for line in outline(seen.sight, map(edge_of, seen.sight.doors))]
    return Cut(
        picture.image,
        picture.width,
        picture.height,
        rects=tuple(map(_rect, [*(box for seen in rooms for box in blocks(seen.sight)), *corridors])),
        ellipses=tuple(_rect(seen.sight.box) for seen in rooms if seen.sight.round),
        covered=tuple(map(_rect, _closets(tomb, rooms))),
        walls=(*walls, *joined(rim(corridors) - ways)),
        wall_depth=WALL_DEPTH,
        frame=frame_of(rooms),
    )


def _closets(tomb: TombState, rooms: Sequence[RoomSeen]) -> Iterator[Box]:
    floor, known = tomb.floor_of(rooms[0].place), [box for seen in rooms for box in seen.sight.boxes]
    for room in tomb.key.rooms:
        if room.sight.floor == floor and room.id not in tomb.shown:
            yield from (box for box in room.sight.boxes if any(_is_within(box, one) for one in known))


def _is_within(box: Box, other: Box) -> bool:
    return holds(other, (box.x, box.y)) and holds(other, (box.x + box.width - 1, box.y + box.height - 1))


def _picture(floor: Floor) -> Floor | None:
    whole = floor.image and floor.width and floor.height
    return Floor("", floor.image, floor.width, floor.height) if whole else None


def _rect(box: Box) -> Rect:
    return box.x, box.y, box.width, box.height

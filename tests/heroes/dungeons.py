"""Dungeons to play in tests."""

from katabasis.games.heroes.dungeon import Box, Corridor, Door, Room, Sight, Tomb

KEEP = """
[[tomb]]
id = "keep"
title = "The Drowned Keep"
floors = [{ name = "The keep" }, { name = "The oubliette" }, { name = "The cistern" }]
corridors = [
  { box = { x = 6, y = 3, width = 3, height = 1 } },
  { box = { x = 9, y = 3, width = 1, height = 1 } },
  { box = { x = 10, y = 3, width = 2, height = 1 } },
  { box = { x = 9, y = 4, width = 1, height = 4 } },
  { box = { x = 3, y = 6, width = 1, height = 1 } },
]

[[tomb.rooms]]
id = "hall"
name = "Hall"
sight.name = "A wet hall"
sight.read = "Water stands on the flags."
sight.box = { x = 1, y = 1, width = 5, height = 5 }
sight.doors = [{ x1 = 6, y1 = 3, x2 = 6, y2 = 4 }, { x1 = 3, y1 = 6, x2 = 4, y2 = 6, secret = true }]

[[tomb.rooms]]
id = "tower"
name = "Tower"
sight.name = "A round room"
sight.box = { x = 12, y = 1, width = 5, height = 5 }
sight.round = true
sight.doors = [{ x1 = 12, y1 = 3, x2 = 12, y2 = 4, arch = true }]
sight.stairs = [{ x = 15, y = 3, to = "cistern" }]

[[tomb.rooms]]
id = "barracks"
name = "Barracks"
sight.box = { x = 8, y = 8, width = 6, height = 3 }
sight.wings = [{ x = 12, y = 11, width = 2, height = 2 }]
sight.doors = [{ x1 = 9, y1 = 8, x2 = 10, y2 = 8 }]

[[tomb.rooms]]
id = "hoard"
name = "Hoard"
sight.name = "A glittering closet"
sight.box = { x = 2, y = 7, width = 3, height = 3 }
sight.doors = [{ x1 = 3, y1 = 7, x2 = 4, y2 = 7, secret = true }]

[[tomb.rooms]]
id = "pit"
name = "Pit"
sight = { box = { x = 1, y = 1, width = 2, height = 2 }, floor = 1 }

[[tomb.rooms]]
id = "cistern"
name = "Cistern"
sight.name = "Black water"
sight.box = { x = 10, y = 1, width = 8, height = 6 }
sight.floor = 2
sight.stairs = [{ x = 15, y = 3, way = "up", to = "tower" }]
triggers = [{ id = "stir", label = "The water stirs", monster = "eel" }]

[[tomb.monsters]]
id = "eel"
name = "Eel"
hp = 5
"""


def warren(key="warren", across=10, down=5):
    """Rooms in a grid, each with a corridor to the east and to the south: about three rects a room."""
    rooms, corridors = [], []
    for row in range(down):
        for column in range(across):
            x, y = 1 + 7 * column, 1 + 7 * row
            doors = [Door(x, y + 2, x, y + 3)] * (column > 0) + [Door(x + 2, y, x + 3, y)] * (row > 0)
            if column < across - 1:
                doors.append(Door(x + 5, y + 2, x + 5, y + 3))
                corridors.append(Corridor(Box(x + 5, y + 2, 2, 1)))
            if row < down - 1:
                doors.append(Door(x + 2, y + 5, x + 3, y + 5, secret=column % 4 == 3))
                corridors.append(Corridor(Box(x + 2, y + 5, 1, 2)))
            sight = Sight(
                read="Dust. " * 20, box=Box(x, y, 5, 5), doors=tuple(doors), round=(row + column) % 5 == 4
            )
            rooms.append(Room(f"r{len(rooms) + 1}", f"Room {len(rooms) + 1}", sight))
    size = {"width": 7 * across, "height": 7 * down}
    return Tomb(key, key.title(), rooms=tuple(rooms), corridors=tuple(corridors), **size)

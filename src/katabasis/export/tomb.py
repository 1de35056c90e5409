"""The GM's pages for a dungeon, and the Codex as handouts."""

from dataclasses import asdict
from typing import TypeVar

from katabasis.content import our_library
from katabasis.engine.library import Library
from katabasis.export.dungeon import Dungeon
from katabasis.export.floorplan import frames_of, plan_of
from katabasis.export.typeset import Data, typeset
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Room, Tomb
from katabasis.games.heroes.lore import Codex
from katabasis.games.heroes.tomb.layout import layout_of

T = TypeVar("T")

# In squares. On a page, none is then under 2.5 mm.
WIDEST_MAP, TALLEST_MAP = 72, 84


def in_use(library: Library, kind: type[T]) -> T:
    """A pack's takes the place of ours."""
    return library.latest(kind)


def tomb_pages(dungeon: Dungeon, paper: str) -> bytes:
    tomb = dungeon.key
    plans = [plan_of(dungeon, floor) for floor in range(len(tomb.storeys))]
    floors = [
        {"name": floor.name, "plan": plan, "frames": frames_of(plan, WIDEST_MAP, TALLEST_MAP)}
        for floor, plan in zip(tomb.storeys, plans, strict=True)
    ]
    numbers = {room.id: number for number, room in enumerate(tomb.rooms, 1)}
    rooms = [asdict(room) | _ways(tomb, room, numbers) for room in tomb.rooms]
    leaves = {leaf.id: leaf.title for leaf in in_use(our_library(), Codex).leaves}
    data = {"tomb": tomb, "rooms": rooms, "floors": floors, "leaves": leaves, "feet": FEET_PER_SQUARE}
    return typeset("tomb", data | {"paper": paper})


def _ways(tomb: Tomb, room: Room, numbers: dict[str, int]) -> dict[str, object]:
    ways = layout_of(tomb).ways_from(room.id)
    ahead = [f"{numbers[way.to]}{' (secret)' * bool(way.secrets)}" for way in ways]
    stairs = [f"{numbers[one.to]} (stairs {one.way})" for one in room.sight.stairs if one.to]
    return {"number": numbers[room.id], "ways": ahead + stairs}


def codex_handouts(library: Library, paper: str) -> bytes:
    codex = in_use(library, Codex)
    # A leaf's gist is for the GM, and these go to the players.
    leaves: list[Data] = [{"id": leaf.id, "title": leaf.title, "text": leaf.text} for leaf in codex.leaves]
    return typeset("codex", {"paper": paper, "title": codex.title, "leaves": leaves})

"""A One Page Dungeon as a tomb. Its story and notes go only where the GM's secrets go."""

import re
from collections.abc import Iterator, Mapping
from math import floor, hypot
from textwrap import shorten

from katabasis.engine.events import LONGEST_TEXT
from katabasis.engine.frozen import replace
from katabasis.export.importing import words
from katabasis.export.importing.one_page_file import Kind, OnePage
from katabasis.export.importing.one_page_plan import STAIRS, Mouth, Plan
from katabasis.export.importing.squares import boxes_over
from katabasis.games.heroes.dungeon import (
    MOST_FIXTURES,
    Box,
    Corridor,
    Door,
    Fixture,
    Room,
    Sight,
    Stairs,
    Tomb,
    Trigger,
)
from katabasis.games.heroes.tomb.geometry import Square, bounds, edge_between, holds, squares

COLUMN = 0.4
LONGEST_LABEL = 36

_WAYS = {
    Kind.OPEN: "an open passage",
    Kind.DOOR: "a door",
    Kind.NARROW: "a narrow archway",
    Kind.WAY_OUT: "a way out",
    Kind.PORTCULLIS: "a portcullis",
    Kind.DOUBLE: "a double door",
    Kind.SECRET: "a secret door",
    Kind.STEEL: "a steel door",
    Kind.STAIRS_DOWN: "a staircase down",
    Kind.STAIRWELL: "a flight of steps",
}
_OPENINGS = (Kind.OPEN, Kind.NARROW, Kind.STAIRWELL)
_AFTER_THE_SUBJECT = re.compile(
    r" (?:with|in|on|to|at|into|hides|holds|containing|locked|hidden|covered|apparently|hovering) "
)
_GOAL = Trigger("goal", "The dungeon is won", "Play this when the party has done what it came for.")


def one_page_dungeon(file: OnePage, file_stem: str) -> Tomb:
    plan, title = Plan(file), words.title_of(file.title or "", file_stem)
    kinds = {mouth: plan.kinds.get(mouth.outer, Kind.OPEN) for mouth in plan.mouths}
    further: dict[Mouth, Kind] = {}
    for kind, mouths in plan.doors_between():
        # Only rooms have doors here, so a secret one in a corridor moves to the rooms that it hides.
        kinds |= {mouth: kind for mouth in mouths if kind == Kind.SECRET and kinds[mouth] not in STAIRS}
        further |= {mouth: kind for mouth in mouths if further.get(mouth) != Kind.SECRET}
    last = next((rect for rect in plan.rooms if file.rects[rect].ending), None)
    rooms = []
    for number, rect in enumerate(plan.rooms, 1):
        ways = {mouth: kind for mouth, kind in kinds.items() if mouth.room == rect}
        sight = _sight(file, plan, rect, ways)
        notes = [one for one in plan.notes[rect] if one.text.strip()]
        secrets = [
            *(f"{_sentence(one.text)}{f' (Note {one.ref}.)' if one.ref != '' else ''}" for one in notes),
            *_doors_further_on(further, rect),
            *["This is the end of the dungeon, where its master or its prize is."] * (rect == last),
        ]
        name = _label(notes[0].text) if notes else _plain_label(sight, ways)
        secret = words.cut("\n".join(secrets), LONGEST_TEXT)
        rooms.append(Room(f"room-{number}", name, sight, secret, triggers=(_GOAL,) * (rect == last)))
    taken = {*plan.rooms, *(plan.rect_at[mouth.outer] for mouth, kind in kinds.items() if kind in STAIRS)}
    return Tomb(
        id=words.id_of(title),
        title=title,
        about=words.cut(file.story or "", LONGEST_TEXT),
        width=plan.width,
        height=plan.height,
        rooms=tuple(rooms),
        corridors=tuple(Corridor(box) for rect, box in enumerate(plan.boxes) if rect not in taken),
        goal=None if last is None else _GOAL.id,
    )


def _sight(file: OnePage, plan: Plan, rect: int, ways: Mapping[Mouth, Kind]) -> Sight:
    box, is_round = plan.boxes[rect], file.rects[rect].rotunda
    stairs = {mouth: kind for mouth, kind in ways.items() if kind in STAIRS}
    sight = Sight(
        box=box,
        round=is_round,
        doors=tuple(_door(mouth, kind) for mouth, kind in ways.items() if mouth not in stairs),
        wings=tuple(bounds([one.outer, one.inner] if is_round else [one.outer]) for one in stairs),
        stairs=tuple(Stairs(*one.outer, "up" if ways[one] == Kind.WAY_OUT else "down") for one in stairs),
    )
    columns = [(x, y) for x, y in map(plan.spot, file.columns) if holds(box, (floor(x), floor(y)))]
    floor_squares = squares(Sight(box=box, round=is_round))
    wet = floor_squares.intersection((floor(x), floor(y)) for x, y in map(plan.spot, file.water))
    pools = boxes_over([one for one in wet if not is_round or _wholly_in(box, one)])
    fixtures = [
        *(Fixture("water", one.x, one.y, one.width, one.height) for one in pools[: MOST_FIXTURES // 2]),
        *(_column(x, y) for x, y in columns),
    ]
    sight = replace(sight, fixtures=tuple(fixtures[:MOST_FIXTURES]))
    read = [
        f"{words.shape_of(sight)}, {words.size_of(sight)}.",
        words.columns_told(len(columns)),
        _water_told(len(wet), len(floor_squares)),
        words.ways_told((_WAYS[kind], mouth.side) for mouth, kind in ways.items() if kind != Kind.SECRET),
    ]
    return replace(sight, name=words.shape_of(sight), read=" ".join(filter(None, read)))


def _door(mouth: Mouth, kind: Kind) -> Door:
    start, end = edge_between(mouth.inner, mouth.outer)
    return Door(*start, *end, secret=kind == Kind.SECRET, arch=kind in _OPENINGS)


def _column(x: float, y: float) -> Fixture:
    return Fixture("column", round(x - COLUMN / 2, 2), round(y - COLUMN / 2, 2), COLUMN, COLUMN)


def _wholly_in(disc: Box, square: Square) -> bool:
    east = abs(2 * (square[0] - disc.x) + 1 - disc.width) + 1
    south = abs(2 * (square[1] - disc.y) + 1 - disc.height) + 1
    return hypot(east / disc.width, south / disc.height) <= 1.03


def _water_told(wet: int, whole: int) -> str:
    if not wet:
        return ""
    if wet == whole:
        return "The floor is under water."
    return f"Water covers {'most' if 2 * wet > whole else 'part'} of the floor."


def _doors_further_on(further: Mapping[Mouth, Kind], room: int) -> Iterator[str]:
    for mouth, kind in further.items():
        if mouth.room == room:
            yield f"There is {_WAYS[kind]} along the passage to the {words.COMPASS[mouth.side]}."


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text + "." * text[-1].isalnum()


def _label(note: str) -> str:
    """The GM's name for a room, from the start of its note: "Battered chest"."""
    start = re.split(r"[.,;:!?](?:\s|$)", " ".join(note.split()))[0]
    start = re.sub(r"^(an?|the) ", "", start, flags=re.IGNORECASE)
    start = _AFTER_THE_SUBJECT.split(start)[0]
    return shorten(start[:1].upper() + start[1:], LONGEST_LABEL, placeholder="…").lstrip("…") or "Room"


def _plain_label(sight: Sight, ways: Mapping[Mouth, Kind]) -> str:
    kinds = list(ways.values())
    if Kind.WAY_OUT in kinds:
        return "Entrance"
    shape = sight.name.removeprefix("A ")
    return f"Hidden {shape}" if set(kinds) == {Kind.SECRET} else shape.capitalize()

"""What can be wrong with a pack's tomb or codex, beyond its types and bounds."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from katabasis.engine.dicetext import read_dice
from katabasis.engine.library import Flaw
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.dungeon import Box, Sight, Tomb
from katabasis.games.heroes.tomb.geometry import covers, is_in_wall


def tomb_flaws(tomb: Tomb) -> Iterator[Flaw]:
    """Imported saves are held to these too, so a stricter check for packs belongs in `Delve.flaws`."""
    rooms, triggers = [one.id for one in tomb.rooms], [one.id for one in tomb.triggers]
    monsters, loot = [one.id for one in tomb.monsters], [one.id for one in tomb.loot]
    flags = [one.flag for one in tomb.triggers] + [f"{kind}-fallen" for kind in monsters]
    for kind, ids in (("room", rooms), ("trigger", triggers), ("monster", monsters), ("loot", loot)):
        yield from repeats(kind, ids)
    yield from _unknown("", "goal", [tomb.goal], triggers)
    for room in tomb.rooms:
        place = f'room "{room.id}"'
        yield from _unknown(place, "sealed_until", [room.sealed_until], flags)
        yield from _sight_flaws(place, room.sight, tomb, rooms)
    for number, corridor in enumerate(tomb.corridors, 1):
        yield from _unknown(f"corridor {number}", "joins", corridor.joins, rooms)
        yield from _off_the_map(f"corridor {number}", corridor.box, tomb)
        yield from _no_such_floor(f"corridor {number}", corridor.floor, tomb)
    for number, floor in enumerate(tomb.floors, 1):
        if floor.image and not (floor.width and floor.height):
            yield Flaw(f"floor {number}", "image", "needs the width and height that it covers, in squares")
    for trigger in tomb.triggers:
        place = f'trigger "{trigger.id}"'
        yield from _unknown(place, "needs", trigger.needs, flags)
        yield from _unknown(place, "monster", [trigger.monster], monsters)
        yield from _unknown(place, "loot", trigger.loot, loot)
        yield from _not_dice(place, damage=trigger.damage, count=trigger.count)
        if trigger.dc and trigger.chance:
            yield Flaw(place, "chance", "cannot go with a dc; keep one of them")
    for one in tomb.loot:
        yield from _not_dice(f'loot "{one.id}"', days=one.days)
        if len(one.spells) == 1 or len(set(one.spells)) < len(one.spells):
            yield Flaw(f'loot "{one.id}"', "spells", "needs two or more, all different")


def _sight_flaws(place: str, sight: Sight, tomb: Tomb, rooms: Collection[str]) -> Iterator[Flaw]:
    yield from _off_the_map(place, sight.box, tomb)
    yield from _no_such_floor(place, sight.floor, tomb)
    for wing in sight.wings:
        yield from _off_the_map(place, wing, tomb, "wings")
    if not all(is_in_wall(door, sight) for door in sight.doors):
        yield Flaw(place, "doors", "each must be one square of the room's own wall")
    for stairs in sight.stairs:
        if not covers(sight, stairs.x, stairs.y):
            yield Flaw(place, "stairs", f"the square at {stairs.x}, {stairs.y} is not in the room")
        yield from _unknown(place, "stairs", [stairs.to], rooms)


def _no_such_floor(place: str, floor: int, tomb: Tomb) -> Iterator[Flaw]:
    if floor >= len(tomb.storeys):
        yield Flaw(
            place, "floor", f"counts from 0 in the list of floors, so the last is {len(tomb.storeys) - 1}"
        )


def repeats(kind: str, ids: Iterable[str]) -> Iterator[Flaw]:
    for key, times in Counter(ids).items():
        if times > 1:
            yield Flaw(f'{kind} "{key}"', "id", "is used twice")


def _unknown(place: str, field: str, named: Iterable[str | None], known: Collection[str]) -> Iterator[Flaw]:
    for name in named:
        if name is not None and name not in known:
            yield Flaw(place, field, f"“{name}” is not among: {', '.join(dict.fromkeys(known))}")


def _off_the_map(place: str, box: Box, tomb: Tomb, field: str = "box") -> Iterator[Flaw]:
    if not (0 < box.width <= tomb.width - box.x and 0 < box.height <= tomb.height - box.y):
        yield Flaw(place, field, f"must cover some of the {tomb.width} by {tomb.height} map, and stay on it")


def _not_dice(place: str, **fields: str) -> Iterator[Flaw]:
    for field, dice in fields.items():
        try:
            if dice:
                read_dice(dice)
        except Malformed as error:
            yield Flaw(place, field, error.reason)

"""The GM's key to one room."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import FEET_PER_SQUARE, Room
from katabasis.web.controls import Control
from katabasis.web.games.heroes.dungeon.chambers import Chamber, room_url
from katabasis.web.games.heroes.dungeon.monsters import band_regions
from katabasis.web.games.heroes.dungeon.triggers import trigger_card
from katabasis.web.games.heroes.items import ItemCard, item_card
from katabasis.web.games.heroes.lost.room import room_extra
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Approach:
    about: str
    hook: str


class Opener(NamedTuple):
    """What breaks a seal, and the room in which it can happen."""

    what: str
    room: str
    url: str


@dataclass(frozen=True)
class RoomKey(View):
    template = "heroes/dungeon/room.html"
    id: str
    approach: Approach | None
    standing: str
    title: str
    feet: tuple[int, int]
    openers: tuple[Opener, ...]
    warning: str
    entered: bool
    gate: bool
    traps: tuple[str, ...]
    read: str
    secrets: str
    write_url: str
    """Empty unless the room is a blank."""
    cards: tuple[str, ...]
    """Like `traps`, these are the names of regions."""


@dataclass(frozen=True)
class Loot(View):
    template = "heroes/dungeon/loot.html"
    card: ItemCard


@dataclass(frozen=True)
class Otherwise(View):
    template = "heroes/dungeon/otherwise.html"
    moves: tuple[tuple[Control, str], ...]
    edit_url: str


def room_regions(look: Look[Campaign], chamber: Chamber) -> Regions:
    tomb = look.known.tomb
    room = tomb.room(chamber.key)
    traps = {f"trigger-{one.id}": trigger_card(look, one, True) for one in room.triggers if one.trap}
    cards = _cards(look, room)
    on_the_way = not (tomb.entered or look.args.get("room"))
    key = RoomKey(
        id=room.id,
        approach=Approach(tomb.key.about, tomb.key.hook) if on_the_way else None,
        standing=_standing(chamber, tomb.is_sealed(room)),
        title=chamber.title,
        feet=(room.sight.box.width * FEET_PER_SQUARE, room.sight.box.height * FEET_PER_SQUARE),
        openers=tuple(_openers(look, room)) if tomb.is_sealed(room) else (),
        warning=room.warning,
        entered=chamber.entered,
        gate=room.gate,
        traps=tuple(traps),
        read=room.sight.read,
        secrets=room.secrets,
        write_url="" if room.sight.read or room.secrets or room.triggers else _edit_url(look, room.id),
        cards=tuple(cards),
    )
    inside = {name: view for card in cards.values() for name, view in card.items()}
    return {"room": key, **traps, **inside, **room_extra(look, room), "otherwise": _otherwise(look, chamber)}


def _openers(look: Look[Campaign], sealed: Room) -> Iterator[Opener]:
    tomb = look.known.tomb
    for number, room in enumerate(tomb.key.rooms, 1):
        for one in room.triggers:
            if one.flag == sealed.sealed_until:
                yield Opener(f"“{one.label}”", f"{number}. {room.name}", room_url(look, room.id))
    for monster in tomb.key.monsters:
        if f"{monster.id}-fallen" == sealed.sealed_until:
            yield Opener(f"the fall of the last {monster.name}", "", "")


def _standing(chamber: Chamber, sealed: bool) -> str:
    if chamber.entered:
        return "The party is here" if chamber.here else "Entered before"
    standing = "Sealed" if sealed else "Not entered"
    return f"{standing}, but on the players' map" if chamber.mapped else standing


def _cards(look: Look[Campaign], room: Room) -> dict[str, Regions]:
    """Monsters that have followed the party come first, then each trigger with what it brings."""
    tomb, items = look.known.tomb, look.known.items.all
    followers = {foe.kind for foe in tomb.foes.values() if foe.hp} - {one.monster for one in room.triggers}
    cards = {f"band-{one.id}": band_regions(look, one) for one in tomb.key.monsters if one.id in followers}
    reach = tomb.within_reach(room)
    for trigger in room.triggers:
        tried = tomb.tries.get(trigger.id)
        if not trigger.trap and (tried or not tomb.is_spent(trigger)):
            name = f"trigger-{trigger.id}"
            cards[name] = {name: trigger_card(look, trigger, trigger in reach)}
        if trigger.monster and (name := f"band-{trigger.monster}") not in cards:
            cards[name] = band_regions(look, tomb.monster(trigger.monster))
        for item in tried.items if tried else ():
            if item in items:
                cards[f"loot-{item}"] = {f"loot-{item}": Loot(item_card(look, items[item], handing=True))}
    return cards


def _otherwise(look: Look[Campaign], chamber: Chamber) -> Otherwise:
    moves, room = look.moves, chamber.key
    again = moves.filled("enter_room", room=room), "Step out and enter again"
    quietly = moves.filled("enter_room", room=room, break_in=True, quietly=True), "Enter, and nothing stirs"
    adding = [
        (moves.filled("add_monster", kind=one.id), f"Add a monster: {one.name}")
        for one in look.known.tomb.key.monsters
    ]
    mapping = (
        (moves.filled("show_room", room=room), "Put it on the players' map"),
        (moves.filled("hide_room", room=room), "Take it off the players' map"),
    )
    leaving = moves.one("leave_tomb"), "Leave the tomb"
    wanted = (again if chamber.here else quietly, *mapping, *adding, leaving)
    return Otherwise(tuple((move, label) for move, label in wanted if move), _edit_url(look, room))


def _edit_url(look: Look[Campaign], room: str) -> str:
    return look.url(tab="mapping", dungeon=look.known.tomb.key.id, room=room)

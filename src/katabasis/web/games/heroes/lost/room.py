"""What this campaign brings to a room: its lost souls, the leaves it has read, and Death's memory of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import DAY
from katabasis.games.heroes.dungeon import Room
from katabasis.games.heroes.lost.off_duty import greetings
from katabasis.games.heroes.lost.places import AT_LARGE, Spot, filled, has_hired, spot_of
from katabasis.games.heroes.lost.souls import carried, lost_souls, name_of
from katabasis.games.heroes.lost.state import LostSoul
from katabasis.web.controls import Control
from katabasis.web.games.heroes.lost.card import soul_card
from katabasis.web.games.heroes.lost.trail import room_title
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Advantage(NamedTuple):
    title: str
    helps: str
    readers: str
    reveal: Control | None


class Sought(NamedTuple):
    kind: str
    name: str
    room: str
    url: str
    put_here: Control | None


class Errand(NamedTuple):
    hook: str
    hire: Control | None
    needed: bool


@dataclass(frozen=True)
class RoomExtra(View):
    template = "heroes/lost/room.html"
    cards: tuple[str, ...]
    greetings: tuple[tuple[str, str], ...]
    advantages: tuple[Advantage, ...]
    errand: Errand | None
    elsewhere: tuple[Sought, ...]
    listed: bool
    """The souls that are `elsewhere` are spread out, as they are at the way in."""


def room_extra(look: Look[Campaign], room: Room) -> Regions:
    known, key = look.known, look.known.tomb.key
    spots = {one: spot_of(known, key, one) for one in lost_souls(known).values() if one.stage in AT_LARGE}
    here = {one: spot for one, spot in spots.items() if spot and spot.room.id == room.id}
    kinds = Counter(one.soul for one in here)
    way_in = room.id == key.rooms[0].id
    cards = [soul_card(look, one, spot.haunt, several=kinds[one.soul] > 1) for one, spot in here.items()]
    cards += [soul_card(look, one, urgent=room.gate) for one in carried(known)]
    cards += [soul_card(look, one) for one in _errands_done(known)] if way_in else []
    regions = {f"lost-{card.key}": card for card in cards}
    extra = RoomExtra(
        cards=tuple(regions),
        greetings=tuple(greetings(known, room.death)) if room.death else (),
        advantages=tuple(_advantages(look, room)),
        errand=_errand(look, needed=not (any(spots.values()) or carried(known))) if way_in else None,
        elsewhere=tuple(_sought(look, one, spot, room) for one, spot in spots.items() if one not in here),
        listed=way_in and any(spots.values()),
    )
    has_any = regions or extra.greetings or extra.advantages or extra.errand or extra.elsewhere
    return {"room-extra": extra if has_any else None, **regions}


def _errands_done(known: Campaign) -> Iterator[LostSoul]:
    """A stranger has no page from which to take the last step back."""
    search = known.death.search
    for soul, placed in search.placed.items():
        lost = search.souls.get(soul)
        if lost and not lost.who and lost.stage in ("home", "gone") and placed.dungeon == known.tomb.key.id:
            yield lost


def _advantages(look: Look[Campaign], room: Room) -> Iterator[Advantage]:
    known, codex = look.known, look.known.codex
    titles = {leaf.id: leaf.title for leaf in codex.book.leaves} if codex.book else {}
    for clue in room.leaves:
        if clue.leaf in titles:
            readers = codex.readers(clue.leaf)
            names = "the party" if "" in readers else ", ".join(map(known.name, readers))
            reveal = None if readers else look.moves.filled("reveal_leaf", leaf=clue.leaf, reader="")
            yield Advantage(titles[clue.leaf], clue.helps, names, reveal)


def _errand(look: Look[Campaign], *, needed: bool) -> Errand | None:
    known, key = look.known, look.known.tomb.key
    if not (who := key.stranger) or has_hired(known, key):
        return None
    hook = filled(known, who.hook, who.name, known.now - who.days * DAY, who.where)
    return Errand(hook, look.moves.one("hire_party"), needed)


def _sought(look: Look[Campaign], lost: LostSoul, spot: Spot | None, room: Room) -> Sought:
    key = look.known.tomb.key
    return Sought(
        kind=lost.soul,
        name=name_of(look.known, lost),
        room=room_title(key, spot.room) if spot else "",
        url=look.url(tab="tomb", dungeon=key.id, room=spot.room.id) if spot else "",
        put_here=look.moves.filled("place_soul", soul=lost.id, room=room.id),
    )

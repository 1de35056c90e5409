"""On a character's page: how far each lost soul has come, and for the GM, the way to it."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Room, Tomb
from katabasis.games.heroes.lost.places import AT_LARGE, spot_of
from katabasis.games.heroes.lost.souls import lost_souls, name_of
from katabasis.games.heroes.lost.state import LostSoul
from katabasis.web.controls import Control
from katabasis.web.games.heroes.lost.card import Step, key_of, steps, taking_back
from katabasis.web.look import Look
from katabasis.web.regions import View


class Trail(NamedTuple):
    key: str
    kind: str
    name: str
    news: str
    steps: tuple[Step, ...]
    way: str
    url: str
    moves: tuple[tuple[Control, str], ...]


@dataclass(frozen=True)
class Trails(View):
    template = "heroes/lost/trails.html"
    trails: tuple[Trail, ...]
    towers_url: str
    """Where to add the Five Towers, if a soul has nowhere to be."""


def trails(look: Look[Campaign], who: str) -> Trails | None:
    """A player follows every soul that the party is after. The GM gets those that concern `who`."""
    known = look.known
    if look.seat != GM:
        after = [one for one in known.death.search.souls.values() if one.stage not in ("home", "gone")]
        return Trails(tuple(_trail(look, one) for one in after), "") if after else None
    theirs = [one for one in lost_souls(known).values() if one.who == who or _bears(one, who)]
    every = [(one, _trail(look, one)) for one in theirs]
    shown = tuple(trail for one, trail in every if trail.url or one.stage != "sought")
    towers_url = look.url(tab="dungeons") if len(shown) < len(every) else ""
    return Trails(shown, towers_url) if every else None


def room_title(tomb: Tomb, room: Room) -> str:
    return f"{tomb.rooms.index(room) + 1}. {room.name}"


def _bears(lost: LostSoul, who: str) -> bool:
    return lost.stage == "carried" and lost.carrier == who


def _trail(look: Look[Campaign], lost: LostSoul) -> Trail:
    way, url = _way(look, lost) if look.seat == GM and lost.stage in AT_LARGE else ("", "")
    home = look.moves.filled("bring_soul_home", soul=lost.id) if lost.stage == "carried" else None
    moves = ((home, "Bring it home") if home else None, taking_back(look, lost))
    return Trail(
        key=key_of(lost),
        kind=lost.soul,
        name=name_of(look.known, lost),
        news=_news(look.known, lost),
        steps=steps(lost),
        way=way,
        url=url,
        moves=tuple(filter(None, moves)),
    )


def _way(look: Look[Campaign], lost: LostSoul) -> tuple[str, str]:
    for key in (one.key for one in (look.known.tomb, *look.known.shelved)):
        if spot := spot_of(look.known, key, lost):
            url = look.url(tab="tomb", dungeon=key.id, room=spot.room.id)
            return f"{key.title}, room {room_title(key, spot.room)}", url
    return "", ""


def _news(known: Campaign, lost: LostSoul) -> str:
    place = f" ({lost.met_at})" if lost.met_at else ""
    return {
        "sought": "Still to be found.",
        "met": f"Found{place}, but it must be willing.",
        "willing": f"Willing, and waiting to be carried{place}.",
        "carried": f"{known.name(lost.carrier)} carries it.",
        "waiting": "It is at the door, and a spell has its place.",
        "home": "Home again.",
        "gone": "It has gone on.",
    }[lost.stage]

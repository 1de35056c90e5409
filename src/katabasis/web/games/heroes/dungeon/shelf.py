"""The list of the campaign's dungeons, and the ways to add one."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.content import our_library
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.tomb.events import MOST_DUNGEONS
from katabasis.games.heroes.tomb.state import TombState
from katabasis.web.controls import Control
from katabasis.web.games.heroes.dungeon_import import import_dungeon
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Offered(NamedTuple):
    id: str
    title: str
    about: str
    rooms: int
    action: str


@dataclass(frozen=True)
class Shelf(View):
    template = "heroes/dungeon/shelf.html"
    cards: tuple[str, ...]
    ours: tuple[Offered, ...]
    full: bool
    base: str


@dataclass(frozen=True)
class DungeonCard(View):
    template = "heroes/dungeon/dungeon_card.html"
    id: str
    title: str
    about: str
    in_play: bool
    purified: bool
    rooms: int
    entered: int
    floors: int
    here: str
    monsters_up: int
    enter: Control | None
    play_url: str
    look_url: str
    edit_url: str
    print_url: str


def regions(look: Look[Campaign]) -> Regions:
    dungeons = look.known.dungeons
    cards = {f"dungeon-{one.shelf}": _card(look, one) for one in dungeons}
    held = {one.key.id for one in dungeons}
    ours = tuple(
        Offered(one.id, one.title, one.about, len(one.rooms), f"{look.base}/library/{one.id}")
        for one in our_library().shelf(Tomb).values()
        if one.id not in held
    )
    return {
        "tab": Shelf(tuple(cards), ours, len(dungeons) >= MOST_DUNGEONS, look.base),
        "import-dungeon": import_dungeon(look),
        **cards,
    }


def _card(look: Look[Campaign], tomb: TombState) -> DungeonCard:
    key, in_play = tomb.key, tomb is look.known.tomb
    return DungeonCard(
        id=key.id,
        title=key.title,
        about=key.about,
        in_play=in_play,
        purified=tomb.purified,
        rooms=len(key.rooms),
        entered=len(tomb.entered),
        floors=len(key.storeys),
        here=tomb.room(tomb.here).name if tomb.here else "",
        monsters_up=sum(foe.hp > 0 for foe in tomb.foes.values()),
        enter=None if in_play else look.moves.filled("enter_dungeon", dungeon=key.id),
        play_url=look.url(tab="tomb"),
        look_url=look.url(tab="tomb", dungeon=key.id),
        edit_url=look.url(tab="mapping", dungeon=key.id),
        print_url=f"{look.base}/print",
    )

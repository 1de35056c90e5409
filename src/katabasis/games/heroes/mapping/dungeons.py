"""A dungeon as a whole, and its floors."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import Floor, Tomb
from katabasis.games.heroes.mapping import moves as m
from katabasis.games.heroes.mapping.draft import Draft, amended, fresh_id
from katabasis.games.heroes.mapping.events import DungeonRemoved
from katabasis.games.heroes.tomb.shelf import shelve

rules = Rules[Campaign]()


def next_dungeon(known: Campaign) -> str:
    return fresh_id("dungeon", (one.key.id for one in known.shelves), len(known.shelves) + 1)


@rules.add
def new_dungeon(ruling: Ruling[Campaign], seat: str, move: m.NewDungeon) -> None:
    floors = (Floor("", move.image, move.width, move.height),) if move.image else ()
    title = move.title or m.NewDungeon.title
    shelve(
        ruling, [Tomb(next_dungeon(ruling.state), title, width=move.width, height=move.height, floors=floors)]
    )


@rules.add
def write_dungeon(ruling: Ruling[Campaign], seat: str, move: m.WriteDungeon) -> None:
    draft = Draft(ruling, move.dungeon)
    draft.change(title=move.title, hook=move.hook, about=move.about)
    draft.keep("written", "dungeon")


@rules.add
def remove_dungeon(ruling: Ruling[Campaign], seat: str, move: m.RemoveDungeon) -> None:
    played = Draft(ruling, move.dungeon).played
    ruling.tell(GM_ONLY, DungeonRemoved(played.shelf, played.key.title))


@rules.add
def write_floor(ruling: Ruling[Campaign], seat: str, move: m.WriteFloor) -> None:
    draft = Draft(ruling, move.dungeon)
    tomb, floors = draft.tomb, list(draft.tomb.storeys)
    if move.floor > len(floors):
        raise Refusal("gone", f"Floors count from 0, so a new one would be floor {len(floors)}.")
    if move.floor == len(floors):
        floors.append(Floor(f"Floor {move.floor + 1}"))
    floor = amended(
        floors[move.floor], name=move.name, image=move.image, width=move.width, height=move.height
    )
    if floor.image:
        floor = amended(floor, width=floor.width or tomb.width, height=floor.height or tomb.height)
    floors[move.floor] = floor
    if tuple(floors) != tomb.storeys:
        draft.change(floors=tuple(floors))
    draft.keep("written", "floor", floor.name)

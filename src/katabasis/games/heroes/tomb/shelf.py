"""A campaign's other dungeons, which wait as play left them."""

from collections.abc import Iterable

from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.host_terms import in_host_terms
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.charting import redraw
from katabasis.games.heroes.tomb.moves import EnterDungeon
from katabasis.games.heroes.tomb.state import TombState

rules = Rules[Campaign]()
folds = Folds[Campaign]()


def dungeon_called(known: Campaign, key: str) -> TombState | None:
    return next((one for one in (known.tomb, *known.shelved) if one.key.id == key), None)


def shelve(ruling: Ruling[Campaign], tombs: Iterable[Tomb]) -> None:
    for tomb in tombs:
        taken = [one.key.id for one in ruling.state.dungeons]
        if tomb.id in taken:
            raise Refusal("illegal", f"This campaign already has a dungeon with the id “{tomb.id}”.")
        if len(ruling.state.shelves) >= e.MOST_DUNGEONS:
            raise Refusal("too_many", f"A campaign holds at most {e.MOST_DUNGEONS} dungeons.")
        ruling.tell(GM_ONLY, e.TombShelved(in_host_terms(ruling.state.host, tomb)))


@rules.add
def enter_dungeon(ruling: Ruling[Campaign], seat: str, move: EnterDungeon) -> None:
    left = ruling.state.tomb
    if move.dungeon == left.key.id:
        return
    if left.found is None and (left.heard or left.purified):
        # A trap can be sprung before any room is entered. What players heard of it is kept, with no name.
        ruling.tell(EVERYONE, e.TombFound("", "", ruling.state.found_as))
    found = ruling.state.tomb.found
    chosen = next(one for one in ruling.state.shelved if one.key.id == move.dungeon)
    ruling.tell(GM_ONLY, e.DungeonChosen(chosen.shelf))
    if chosen.found != found:
        ruling.tell(EVERYONE, e.MapTurned(chosen.found))
    redraw(ruling)


@folds.add
def tomb_shelved(state: Campaign, event: e.TombShelved) -> Campaign:
    return replace(state, shelved=(*state.shelved, TombState(key=event.tomb, shelf=len(state.shelves))))


@folds.add
def dungeon_chosen(state: Campaign, event: e.DungeonChosen) -> Campaign:
    return turned_to(state, event.shelf)


def turned_to(state: Campaign, shelf: int) -> Campaign:
    chosen = state.shelves[shelf]
    return replace(state, tomb=chosen, shelved=tuple(one for one in state.dungeons if one is not chosen))


@folds.add
def map_turned(state: Campaign, event: e.MapTurned) -> Campaign:
    """The GM's has turned already. Players keep only the dungeons that they have found."""
    if state.tomb.found == event.found:
        return state
    maps = {one.found: one for one in state.dungeons if one.found is not None}
    chosen = TombState() if event.found is None else maps.pop(event.found)
    return replace(state, tomb=chosen, shelved=tuple(maps.values()))

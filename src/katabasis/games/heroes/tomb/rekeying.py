"""Keeping play true to a key that the GM has changed."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.tomb.charting import redraw
from katabasis.games.heroes.tomb.events import LooseEndsCut
from katabasis.games.heroes.tomb.state import TombState

folds = Folds[Campaign]()


def with_key(state: Campaign, shelf: int, key: Tomb) -> Campaign:
    return _with(state, replace(state.shelves[shelf], key=key))


def retell(ruling: Ruling[Campaign], shelf: int) -> None:
    """Players hear of changes to a shelved dungeon when they next go there."""
    tomb = ruling.state.shelves[shelf]
    if _trimmed(tomb) != tomb:
        ruling.tell(GM_ONLY, LooseEndsCut(shelf))
    if shelf == ruling.state.tomb.shelf:
        redraw(ruling)


@folds.add
def loose_ends_cut(state: Campaign, event: LooseEndsCut) -> Campaign:
    return _with(state, _trimmed(state.shelves[event.shelf]))


def _with(state: Campaign, tomb: TombState) -> Campaign:
    if tomb.shelf == state.tomb.shelf:
        return replace(state, tomb=tomb)
    return replace(state, shelved=tuple(tomb if one.shelf == tomb.shelf else one for one in state.shelved))


def _trimmed(tomb: TombState) -> TombState:
    layout, kinds = tomb.layout, {one.id for one in tomb.key.monsters}
    return replace(
        tomb,
        opened=tuple(room if room in layout.rooms else "" for room in tomb.opened),
        glimpsed=tomb.glimpsed.intersection(layout.rooms),
        hidden=tomb.hidden.intersection(layout.rooms),
        doors_found=frozenset(door for door in tomb.doors_found if door in layout.secrets),
        tries={key: tried for key, tried in tomb.tries.items() if key in layout.triggers},
        foes={key: foe for key, foe in tomb.foes.items() if foe.kind in kinds},
        fallen=tuple(kind for kind in tomb.fallen if kind in kinds),
    )

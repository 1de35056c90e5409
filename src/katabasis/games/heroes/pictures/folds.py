from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.mappings import without
from katabasis.games.heroes.pictures import events as e
from katabasis.games.heroes.pictures.state import OwnHandout, PicturesState

_pictures = Folds[PicturesState]()
_leaves = Folds[Campaign]()


@_pictures.add
def floor_hung(state: PicturesState, event: e.FloorHung) -> PicturesState:
    level = event.found, event.floor
    others = {key: one for key, one in state.hung.items() if key != level}
    return replace(state, hung={**others, level: event.picture} if event.picture else others)


@_pictures.add
def floor_pictured(state: PicturesState, event: e.FloorPictured) -> PicturesState:
    level, latest = (event.found, event.floor), state.pictured + 1
    others = {key: one for key, one in state.editions.items() if key != level}
    return replace(state, editions={**others, level: latest} if event.pictured else others, pictured=latest)


@_pictures.add
def handout_written(state: PicturesState, event: e.HandoutWritten) -> PicturesState:
    own = {**state.own, event.id: OwnHandout(event.id, event.title, event.text, event.image)}
    return replace(state, own=own, written=state.written + (event.id not in state.own))


@_pictures.add
def handout_erased(state: PicturesState, event: e.HandoutErased) -> PicturesState:
    return replace(state, own=without(state.own, event.id), copies=without(state.copies, event.id))


@_pictures.add
def handout_copied(state: PicturesState, event: e.HandoutCopied) -> PicturesState:
    copies = {**state.copies, event.id: (*state.copies.get(event.id, ()), event.leaf)}
    given = {**state.given, event.reader: state.given.get(event.reader, 0) + 1}
    return replace(state, copies=copies, given=given)


@_leaves.add
def leaf_rewritten(state: Campaign, event: e.LeafRewritten) -> Campaign:
    codex, pictures = state.codex, state.pictures
    leaf = replace(codex.handouts[event.leaf], title=event.title, text=event.text)
    return replace(
        state,
        codex=replace(codex, handouts={**codex.handouts, event.leaf: leaf}),
        pictures=replace(pictures, leaves={**pictures.leaves, event.leaf: event.image}),
    )


@_leaves.add
def leaf_withdrawn(state: Campaign, event: e.LeafWithdrawn) -> Campaign:
    return replace(state, codex=replace(state.codex, handouts=without(state.codex.handouts, event.leaf)))


folds = Folds(_pictures.within("pictures"), _leaves)

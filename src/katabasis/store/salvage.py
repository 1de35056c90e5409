"""What is stored of a table that cannot be opened, as a save that can be mended by hand."""

from pydantic_core import from_json, to_json

from katabasis.store.saves import with_images
from katabasis.store.store import Card, Store


def salvage(store: Store, card: Card) -> bytes:
    sitters = store.roster(card.id).sitters
    save = {
        "katabasis": "save",
        **with_images(store.images(card.id)),
        "game": card.game,
        "recipe": _as_far_as_readable(store.recipe(card.id)),
        "seats": {seat: {"name": one.name, "bot": one.bot} for seat, one in sorted(sitters.items())},
        "turns": [_as_far_as_readable(turn.body) for turn in store.turns(card.id)],
    }
    return to_json(save, indent=1, bytes_mode="hex")


def _as_far_as_readable(written: str) -> object:
    try:
        return from_json(written)
    except ValueError:
        return {"unreadable": written}

"""A dungeon with its pictures, wherever it is kept."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from katabasis.content import library_with
from katabasis.content.pack_images import lift_images
from katabasis.content.packs import Pack
from katabasis.engine.images import Image
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.tomb.part import FIRST_DUNGEON
from katabasis.play.live import LiveTable


class Dungeon(NamedTuple):
    key: Tomb
    images: Mapping[str, Image]


def dungeon_in_packs(packs: Sequence[Pack], wanted: str = "") -> Dungeon:
    """By default the packs' last, or else the Exile's Tomb."""
    lifted = [(pack.name, *lift_images(*pack)) for pack in packs]
    library = library_with([Pack(name, text) for name, text, _ in lifted])
    tombs = library.shelf(Tomb)
    default = (tombs[FIRST_DUNGEON], *library.brought(Tomb))[-1]
    images = {key: image for *_, found in lifted for key, image in found.items()}
    return Dungeon(_picked(tombs, wanted) if wanted else default, images)


async def dungeon_at(live: LiveTable, wanted: str = "") -> Dungeon:
    """As the GM has edited it. By default, the one in play."""
    campaign: Campaign = live.table.truth
    tombs = {one.key.id: one.key for one in campaign.dungeons}
    key = _picked(tombs, wanted) if wanted else campaign.tomb.key
    images = [await live.image(floor.image) for floor in key.floors if floor.image]
    return Dungeon(key, {image.id: image for image in images if image})


def _picked(tombs: Mapping[str, Tomb], wanted: str) -> Tomb:
    found = tombs.get(wanted) or {key.casefold(): one for key, one in tombs.items()}.get(wanted.casefold())
    if not found:
        raise Refusal("not_found", f"There is no dungeon “{wanted[:60]}”. There are: {', '.join(tombs)}.")
    return found

"""Lost souls in the API's `state`."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.lost.places import AT_LARGE, spot_of
from katabasis.games.heroes.lost.souls import loss_of, lost_souls, owner_of
from katabasis.games.heroes.lost.state import LostSoul, Stage


@dataclass(frozen=True)
class LostSoulView:
    """`who` is empty for a stranger's. Only the GM gets `room`, which is in the dungeon in play."""

    id: str
    who: str
    owner: str
    soul: SoulName
    stage: Stage
    left_at: int
    where: str
    met_at: str
    carrier: str
    room: str


def lost_view(known: Campaign, seat: str) -> tuple[LostSoulView, ...]:
    souls = lost_souls(known) if seat == GM else known.death.search.souls
    return tuple(_soul(known, one) for one in souls.values())


def _soul(known: Campaign, lost: LostSoul) -> LostSoulView:
    loss = loss_of(known, lost)
    spot = spot_of(known, known.tomb.key, lost) if lost.stage in AT_LARGE else None
    return LostSoulView(
        id=lost.id,
        who=lost.who,
        owner=owner_of(known, lost),
        soul=lost.soul,
        stage=lost.stage,
        left_at=loss.left_at,
        where=loss.where,
        met_at=lost.met_at,
        carrier=lost.carrier if lost.stage == "carried" else "",
        room=spot.room.id if spot else "",
    )

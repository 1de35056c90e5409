"""The Fates in the API's `state`."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates.state import Cause, Check, Ending, Fate, Lot, Omen


@dataclass(frozen=True)
class LotView:
    """What the Fates have done to one character."""

    check: Check | None
    destined: bool | None
    omens: tuple[Omen, ...]
    last_omen: int
    ended: tuple[tuple[str, Ending], ...]
    ladder: tuple[str, ...] | None
    owed: Mapping[Cause, int]
    lost: tuple[str, ...]
    nothing_left: bool
    doomed: bool
    shaken: bool
    nag: str
    nagged_at: int | None


@dataclass(frozen=True)
class FatesView:
    """Only the GM gets the `open` Fates."""

    open: tuple[Fate, ...]
    lots: Mapping[str, LotView]


def fates_view(known: Campaign) -> FatesView:
    fates = known.fates
    return FatesView(tuple(fates.open.values()), {who: _lot(lot) for who, lot in fates.lots.items()})


def _lot(lot: Lot) -> LotView:
    return LotView(
        check=lot.check,
        destined=lot.destined,
        omens=lot.omens,
        last_omen=lot.last_omen,
        ended=lot.ended,
        ladder=lot.ladder,
        owed=lot.owed,
        lost=lot.lost,
        nothing_left=lot.nothing_left,
        doomed=lot.doomed,
        shaken=lot.shaken,
        nag=lot.nag,
        nagged_at=lot.nagged_at,
    )

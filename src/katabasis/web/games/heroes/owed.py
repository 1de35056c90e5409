"""What the Fates are waiting for the GM to confirm."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, Character
from katabasis.games.heroes.fates.losses import is_a_level
from katabasis.games.heroes.fates.text import CAUSES
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_DEBTORS = 6


class Link(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class LossForm(View):
    template = "heroes/owed/loss.html"
    key: str
    """Changes with the ladder, so that the form does not keep the rung that was just lost."""
    name: str
    rung: str
    costs_level: bool
    tell: bool
    take: Control
    waive: Control | None
    owed: int


class Felled(NamedTuple):
    """Death's `nag` is shown until time passes."""

    nag: str
    ways_back: str
    get_up: Control | None


class Debt(NamedTuple):
    losses: int
    causes: str
    nothing_left: Control | None
    form: LossForm


class Shaken(NamedTuple):
    fates: tuple[Link, ...]
    keep: Control | None


class Debtor(NamedTuple):
    id: str
    name: str
    felled: Felled | None
    debt: Debt | None
    shaken: Shaken | None
    doomed: bool


@dataclass(frozen=True)
class Owed(View):
    template = "heroes/owed/owed.html"
    debtors: tuple[Debtor, ...]
    others: tuple[Link, ...]


def owed(look: Look[Campaign], among: Sequence[Character] | None = None) -> Owed | None:
    """Of the whole party, unless it is told whom to look `among`."""
    known = look.known
    waiting = [one for one in among or known.party if look.seat == GM and one.active and _owes(known, one)]
    if not waiting:
        return None
    others = tuple(Link(one.name, look.url(who=one.id)) for one in waiting[MOST_DEBTORS:])
    return Owed(tuple(_debtor(look, one) for one in waiting[:MOST_DEBTORS]), others)


def loss_form(look: Look[Campaign], one: Character, *, waivable: bool) -> LossForm | None:
    if not (take := look.moves.filled("take_loss", who=one.id)):
        return None
    fates = look.known.fates
    ladder = fates.ladder(one.id)
    rung = ladder[0] if ladder else ""
    return LossForm(
        key=f"{one.id}-{len(ladder)}-{waivable}",
        name=one.name,
        rung=rung,
        costs_level=is_a_level(rung),
        tell=bool(fates.lot(one.id).omens),
        take=take,
        waive=look.moves.filled("waive_loss", who=one.id) if waivable else None,
        owed=sum(fates.lot(one.id).owed.values()),
    )


def _owes(known: Campaign, one: Character) -> bool:
    lot = known.fates.lot(one.id)
    return bool(lot.owed or lot.doomed or _is_down(known, one) or (lot.shaken and known.fates.of(one.id)))


def _is_down(known: Campaign, one: Character) -> bool:
    return one.condition == "stable" and not known.death.spirit(one.id).owes_rising


def _debtor(look: Look[Campaign], one: Character) -> Debtor:
    known, lot = look.known, look.known.fates.lot(one.id)
    felled = shaken = None
    if _is_down(known, one):
        felled = Felled(
            nag=lot.nag if lot.nagged_at == known.now else "",
            ways_back=known.host.ways_back if known.fates.of(one.id) else "",
            get_up=look.moves.filled("edit_character", who=one.id, condition="alive"),
        )
    if lot.shaken and (fates := known.fates.of(one.id)):
        links = tuple(Link(fate.truth, look.url(who=one.id, fate=fate.id)) for fate in fates)
        shaken = Shaken(links, look.moves.filled("keep_fates", who=one.id))
    return Debtor(one.id, one.name, felled, _debt(look, one), shaken, lot.doomed)


def _debt(look: Look[Campaign], one: Character) -> Debt | None:
    fates = look.known.fates
    losses = fates.lot(one.id).owed
    if not (losses and (form := loss_form(look, one, waivable=True))):
        return None
    nothing_left = None if fates.ladder(one.id) else look.moves.filled("declare_nothing_left", who=one.id)
    return Debt(sum(losses.values()), ", and ".join(CAUSES[cause] for cause in losses), nothing_left, form)

"""The Muse's side of Rivals: every head's secrets, and her tools for treats, Wishes and what options feed."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.pieces import Appetite
from katabasis.games.cerberus.rivals.treats import is_granted
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import CRAVED
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.saga.hearts import AllHearts, all_hearts
from katabasis.web.look import Look
from katabasis.web.regions import View

_RULINGS = ("story", "By the story", None), ("granted", "Grant", True), ("denied", "Deny", False)


@dataclass(frozen=True)
class Hand:
    seat: Seat
    craving: str
    craved: str
    wish: str
    granted: bool
    open: int
    secret: int


@dataclass(frozen=True)
class AllSecrets(View):
    template = "cerberus/rivals/all_secrets.html"
    hearts: AllHearts | None
    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class Switch:
    label: str
    on: bool
    move: Control


@dataclass(frozen=True)
class TreatsTool(View):
    template = "cerberus/rivals/treats_tool.html"
    award: Control
    hands: tuple[tuple[Hand, tuple[Switch, ...]], ...]
    """Each with the rulings on its Wish."""


@dataclass(frozen=True)
class FeedsTool(View):
    template = "cerberus/rivals/feeds_tool.html"
    options: tuple[tuple[str, tuple[Switch, ...]], ...]


def all_secrets(look: Look[State]) -> AllSecrets | None:
    return AllSecrets(all_hearts(look), _hands(look)) if look.known.rivals and not look.over else None


def treats_tool(look: Look[State]) -> TreatsTool | None:
    if not (award := look.moves.one("award_treats")):
        return None
    return TreatsTool(award, tuple((hand, _rulings(look, hand.seat.id)) for hand in _hands(look)))


def feeds_tool(look: Look[State]) -> FeedsTool | None:
    if not (mark := look.moves.one("mark_option")):
        return None
    return FeedsTool(tuple((label, _feeds(look, number)) for number, label in mark.choices("option")))


def _hands(look: Look[State]) -> tuple[Hand, ...]:
    known = look.known
    return tuple(
        Hand(
            seat=look.places[head].seat,
            craving=one.craving,
            craved=CRAVED[one.craving],
            wish=one.wish,
            granted=is_granted(known, head),
            open=known.rivalry.treats[head],
            secret=one.treats,
        )
        for head, one in known.rivalry.secrets.items()
    )


def _rulings(look: Look[State], head: str) -> tuple[Switch, ...]:
    ruled = look.known.rivalry.secrets[head].ruling
    return tuple(
        Switch(label, ruled is granted, move)
        for ruling, label, granted in _RULINGS
        if (move := look.moves.filled("rule_on_wish", head=head, ruling=ruling))
    )


def _feeds(look: Look[State], option: str) -> tuple[Switch, ...]:
    rivalry = look.known.rivalry
    fed = rivalry.feeds[int(option) - 1]
    return tuple(
        Switch(craving.capitalize(), craving in fed, move)
        for craving in rivalry.cravings
        if (move := look.moves.filled("mark_option", option=option, feeds=_switched(fed, craving)))
    )


def _switched(fed: tuple[Appetite, ...], craving: Appetite) -> tuple[Appetite, ...]:
    """An option feeds two Cravings at most, so a third takes the place of the first."""
    return (tuple(one for one in fed if one != craving) if craving in fed else (*fed, craving))[-2:]

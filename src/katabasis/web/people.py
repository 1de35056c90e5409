"""The Seats dialog: the invitation, who sits where, and what this browser can do about each seat."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection

from katabasis.web.look import Look
from katabasis.web.places import Place
from katabasis.web.regions import Regions, View
from katabasis.web.site import Site, browser_of


@dataclass(frozen=True)
class Action:
    url: str
    label: str
    quiet: bool = False
    confirm: str | None = None


@dataclass(frozen=True)
class Naming:
    """A form that asks for a player's name, to sit down or to change it."""

    key: str
    url: str
    label: str
    button: str
    remember: bool
    """It is this browser's own name, and not that of a friend who shares its screen."""
    asking: bool = False


@dataclass(frozen=True)
class SeatRow(View):
    template = "table/seat.html"
    place: Place
    status: str
    naming: Naming | None
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class People(View):
    template = "table/people.html"
    base: str
    code: str
    invite: str
    address: str
    other_origins: tuple[str, ...]
    needs_sharing: bool
    may_share: bool
    rows: tuple[str, ...]
    host: bool


class Invitation(NamedTuple):
    url: str
    address: str
    code: str
    reachable: bool


def invitation(look: Look[Any], site: Site, connection: HTTPConnection) -> Invitation:
    origin, code = site.origins_for_friends(connection)[0], look.card.code
    return Invitation(
        f"{origin}/j/{code}", origin.partition("://")[2], code, not site.needs_sharing(connection)
    )


def people(look: Look[Any], site: Site, connection: HTTPConnection) -> Regions:
    invited = invitation(look, site, connection)
    needs_sharing = not invited.reachable
    rows = {
        f"seat-{one.id}": SeatRow(one, _status(one), _naming(look, one), _actions(look, one))
        for one in look.places.values()
    }
    dialog = People(
        base=look.base,
        code=look.card.code,
        invite=invited.url,
        address=invited.address,
        other_origins=tuple(site.origins_for_friends(connection)[1:]),
        needs_sharing=needs_sharing,
        may_share=needs_sharing and site.is_owner(browser_of(connection)),
        rows=tuple(rows),
        host=look.host,
    )
    return {"people": dialog, **rows}


def _status(place: Place) -> str:
    if not place.taken:
        return "Bot" if place.bot else f"Empty (was {place.was})" if place.was else "Empty"
    where = "you" if place.mine and not place.stand_in else "online" if place.online else "offline"
    return f"{place.name or ('Invited' if place.invited else 'No name yet')} · {where}" + (
        " · a bot is minding it" if place.bot else ""
    )


def may_sit(look: Look[Any], place: Place) -> bool:
    if look.tv or place.taken or place.mine:
        return False
    if place.id == look.game.referee:
        return look.host
    return look.is_gm or not look.game.referee_knows_all


def _naming(look: Look[Any], place: Place) -> Naming | None:
    if may_sit(look, place):
        label = "Sit here too" if look.mine else "Sit here"
        return Naming(f"sit-{place.id}", f"{look.base}/sit", label, "Sit", not look.mine)
    if not place.mine or place.stand_in:
        return None
    label, url = "Change name" if place.name else "Your name", f"{look.base}/seats/{place.id}/name"
    return Naming(
        f"name-{place.id}-{label[0]}", url, label, "Save", len(look.mine) == 1, asking=not place.name
    )


def _actions(look: Look[Any], place: Place) -> tuple[Action, ...]:
    if not (look.host or look.is_gm or place.mine):
        return ()
    at = f"{look.base}/seats/{place.id}"
    actions = [Action(f"{at}/link", "Rejoin link" if place.taken else "Private link")]
    if look.game.has_bots:
        back, bot = Action(f"{at}/back", "Take from the bot"), Action(f"{at}/bot", "Hand to a bot")
        actions.append(back if place.bot else bot)
    if place.stand_in:
        actions.append(Action(f"{at}/stop", "Stop acting"))
    elif look.host and place.taken and not place.mine:
        told = "Everyone will be told that you can see this seat’s secrets."
        actions.append(Action(f"{at}/act", "Act for them", confirm=told))
    if place.taken:
        label = "Leave" if place.mine and not place.stand_in else "Free the seat"
        sure = "Free this seat? Its links will stop working, and anyone invited can take it."
        actions.append(Action(f"{at}/free", label, quiet=True, confirm=sure))
    return tuple(actions)

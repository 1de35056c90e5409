"""One lost soul, for the GM: what it says, what it wants, and the next step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import span
from katabasis.games.heroes.lost.haunts import Haunt
from katabasis.games.heroes.lost.places import said_of, when
from katabasis.games.heroes.lost.souls import is_orphan, loss_of, name_of, owner_of, spell_in_place
from katabasis.games.heroes.lost.state import LostSoul
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View

_STEPS = {"met": "Found", "willing": "Willing", "carried": "Carried", "home": "Home"}
_STEPS_TAKEN = {"sought": 0, "met": 1, "willing": 2, "carried": 3, "waiting": 3, "home": 4, "gone": 3}
_TAKING_BACK = {
    "sought": "Take back the hiring",
    "met": "Take back the meeting",
    "willing": "Take back its consent",
    "carried": "Put it back",
    "waiting": "Take back the homecoming",
    "home": "Take back the homecoming",
    "gone": "Call it back",
}


class Step(NamedTuple):
    name: str
    taken: bool


@dataclass(frozen=True)
class SoulCard(View):
    template = "heroes/lost/card.html"
    key: str
    kind: str
    name: str
    loss: str
    steps: tuple[Step, ...]
    read: str
    wants: str
    notes: tuple[str, ...]
    next_step: tuple[Control, str] | None
    urgent: bool
    """The next step is what the table is about to do, and not merely open."""
    carry: Control | None
    carrier: str
    place: Control | None
    otherwise: tuple[tuple[Control, str], ...]


def key_of(lost: LostSoul) -> str:
    """Its id, fit for a region's name and an element's id."""
    return lost.id.replace(".", "-")


def steps(lost: LostSoul) -> tuple[Step, ...]:
    return tuple(Step(name, n < _STEPS_TAKEN[lost.stage]) for n, name in enumerate(_STEPS.values()))


def taking_back(look: Look[Campaign], lost: LostSoul) -> tuple[Control, str] | None:
    move = look.moves.filled("take_back_soul_step", soul=lost.id)
    return (move, _TAKING_BACK[lost.stage]) if move else None


def soul_card(
    look: Look[Campaign],
    lost: LostSoul,
    haunt: Haunt | None = None,
    *,
    several: bool = False,
    urgent: bool = True,
) -> SoulCard:
    known, moves, loss = look.known, look.moves, loss_of(look.known, lost)
    next_step = _next_step(look, lost)
    otherwise = (
        _offered(moves.filled("bring_soul_home", soul=lost.id), "Bring it home now"),
        _offered(moves.filled("let_soul_go", soul=lost.id), "It goes on, for good"),
        taking_back(look, lost),
    )
    gone = f", {span(known.now - loss.left_at)} ago" if 0 <= loss.left_at < known.now else ""
    words = {"sought": haunt.read, "met": haunt.read, "willing": haunt.willing} if haunt else {}
    return SoulCard(
        key=key_of(lost),
        kind=lost.soul,
        name=name_of(known, lost),
        loss=f"Lost {when(known, loss.left_at)}{gone}{f' ({loss.where})' if loss.where else ''}.",
        steps=steps(lost),
        read=said_of(known, lost, words.get(lost.stage, "")),
        wants=said_of(known, lost, haunt.wants) if haunt and lost.stage in ("sought", "met") else "",
        notes=tuple(_notes(known, lost, haunt.several if haunt and several else "")),
        next_step=next_step,
        urgent=urgent,
        carry=moves.filled("carry_soul", soul=lost.id),
        carrier=lost.carrier
        or (lost.who if lost.who in known.party_ids else next(iter(known.party_ids), "")),
        place=moves.filled("place_soul", soul=lost.id),
        otherwise=tuple(one for one in otherwise if one and not (next_step and one[0] == next_step[0])),
    )


def _offered(move: Control | None, label: str) -> tuple[Control, str] | None:
    return (move, label) if move else None


def _next_step(look: Look[Campaign], lost: LostSoul) -> tuple[Control, str] | None:
    match lost.stage:
        case "sought":
            verb, label = "meet_soul", "They meet it"
        case "met":
            verb, label = "win_soul", "It is willing"
        case "carried" if is_orphan(look.known, lost):
            verb, label = "let_soul_go", "They are out: lay it to rest"
        case "carried":
            verb, label = "bring_soul_home", "They are out: bring it home"
        case _:
            return None
    return _offered(look.moves.filled(verb, soul=lost.id), label)


def _notes(known: Campaign, lost: LostSoul, several: str) -> Iterator[str]:
    owner = owner_of(known, lost)
    if lost.stage == "carried":
        yield f"{known.name(lost.carrier)} carries it."
    if lost.stage == "gone":
        yield "It has gone on."
    if several:
        yield f"It is not the only one of its kind here. {several}"
    if is_orphan(known, lost):
        yield f"{owner} is dead, and it has not been told. What it can hope for is rest."
    elif spell := spell_in_place(known, lost):
        yield f"{spell.name} has its place. When it gets home, {owner}'s player chooses which stays."

"""The hound at the gate: the GM's offer to hand over, the way there on every tab, and the proposal."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.regions import Regions, View

_PICTURE = "gate: cerberus, cake, hero"


@dataclass(frozen=True)
class TheGate(View):
    template = "heroes/gate/offer.html"
    url: str
    picture: Frieze | None
    record: Control | None
    last: str


@dataclass(frozen=True)
class WayThere(View):
    template = "heroes/gate/way.html"
    url: str
    follow_url: str
    picture: Frieze | None
    playing: bool
    dismiss: Control | None


@dataclass(frozen=True)
class Proposal(View):
    template = "heroes/gate/proposal.html"
    ending: str
    settle: Control
    dismiss: Control | None


@dataclass(frozen=True)
class Passed(View):
    """A player's news."""

    template = "heroes/gate/passed.html"
    picture: Frieze | None
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Back(View):
    template = "heroes/gate/back.html"


def passed(words: str) -> Passed:
    heading, *lines = words.split("\n")
    return Passed(frieze("gate: cerberus asleep"), heading.removesuffix("."), tuple(lines))


def gate_regions(look: Look[Campaign]) -> Regions:
    gate, url = look.known.gate, f"{look.base}/gate"
    if gate.proposal and (settle := look.moves.one("settle_gate")):
        return {"gate-banner": Proposal(gate.proposal.ending, settle, look.moves.one("dismiss_gate"))}
    if gate.crossing and look.seat != GM and look.args.get("ended") == gate.crossing.watchword:
        return {"gate-banner": Back()}
    if gate.crossing:
        follow = f"{url}/follow" + ("?tv=1" if look.tv else "")
        playing = look.seat in look.known.characters
        picture = frieze(_PICTURE) if playing else None
        return {"gate-banner": WayThere(url, follow, picture, playing, look.moves.one("dismiss_gate"))}
    if look.seat == GM:
        return {"the-gate": TheGate(url, frieze(_PICTURE), look.moves.one("record_gate"), gate.last)}
    return {}

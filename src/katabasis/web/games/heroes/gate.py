"""The hound at the gate: the GM's offer to hand over, the way there on every tab, and the proposal."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.gate.players import players_in, seated
from katabasis.gate.story import HEADS
from katabasis.store.roster import Sitter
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
    heads: tuple[tuple[str, str], ...]
    """Each head, and who will play it."""
    phoneless: tuple[str, ...]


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


def gate_regions(look: Look[Campaign], tab: str) -> Regions:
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
    if look.seat == GM and tab in ("tomb", "dungeons"):
        return {"the-gate": _offer(look, url)}
    return {}


def _offer(look: Look[Campaign], url: str) -> TheGate:
    known, places = look.known, look.places
    players = players_in(known, look.roster, [seat for seat, one in places.items() if one.online])
    sitters = seated(look.roster, players)[0].sitters
    heads = tuple((head.title(), _played_by(sitters[head])) for head in HEADS if head in sitters)
    phoneless = tuple(one.name for one in known.party if not places[one.id].taken)
    return TheGate(url, frieze(_PICTURE), look.moves.one("record_gate"), known.gate.last, heads, phoneless)


def _played_by(sitter: Sitter) -> str:
    if not sitter.name:
        return "a bot"
    return f"a bot, until {sitter.name} arrives" if sitter.bot else sitter.name

"""What the GM does with an ending at the gate: confirm it, edit it, or dismiss it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, choice, several, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.death.blanks import named
from katabasis.games.heroes.death.events import SoulLost
from katabasis.games.heroes.death.imbuing import souls_moved
from katabasis.games.heroes.gate import events as e
from katabasis.games.heroes.gate.roles import belongings
from katabasis.games.heroes.gate.state import Passage
from katabasis.games.heroes.gate.text import TITLE, describe, in_words
from katabasis.games.heroes.items.events import ItemLost
from katabasis.games.heroes.lore import SOULS, SoulName
from katabasis.games.heroes.lost.souls import carried, name_of
from katabasis.games.heroes.lost.winning import bring_out, leave_behind
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.roster import who_or_else

LONGEST_PRICE = 1000

rules = Rules[Campaign]()


@dataclass(frozen=True)
class RecordGate(Move):
    """For a gate that was run as a room: it proposes that everyone got out."""


@dataclass(frozen=True)
class SettleGate(Move):
    out: tuple[str, ...]
    souls: tuple[str, ...]
    items: tuple[str, ...]
    pledger: str
    pledge: SoulName
    price: str


@dataclass(frozen=True)
class DismissGate(Move):
    pass


@rules.add
def record_gate(ruling: Ruling[Campaign], seat: str, move: RecordGate) -> None:
    out, souls = tuple(ruling.state.party_ids), tuple(one.id for one in carried(ruling.state))
    ruling.tell(GM_ONLY, e.GatePassageProposed(Passage(out=out, souls=souls)))


@rules.add
def dismiss_gate(ruling: Ruling[Campaign], seat: str, move: DismissGate) -> None:
    ruling.tell(EVERYONE if ruling.state.gate.crossing else GM_ONLY, e.GateDismissed())


@rules.add
def settle_gate(ruling: Ruling[Campaign], seat: str, move: SettleGate) -> None:
    """† Whoever stays below is otherwise unchanged. If all stay, they keep the souls that they carry."""
    before = ruling.state
    assert before.gate.proposal
    if move.pledger and move.pledge in before.death.spirit(move.pledger).gaps:
        kind = move.pledge.capitalize()
        raise Refusal("illegal", f"{before.name(move.pledger)} has no {kind} soul to leave. Choose another.")
    passage = Passage(before.gate.proposal.ending, **vars(move))
    if _overruled(before.gate.proposal, passage):
        passage = replace(passage, price="")
    ruling.tell(EVERYONE, e.GateSettled(passage.ending, in_words(before, passage)))
    for item in move.items:
        ruling.tell(EVERYONE, ItemLost(item, before.items.all[item].name))
    for soul in carried(before):
        if soul.id in move.souls:
            bring_out(ruling, soul.id)
        elif move.out:
            leave_behind(ruling, soul.id)
    if move.pledger:
        ruling.tell(EVERYONE, SoulLost(move.pledger, move.pledge, before.now, "the gate", False))
        souls_moved(ruling, move.pledger, [move.pledge])


def _overruled(proposal: Passage, passage: Passage) -> bool:
    """The price is still in the story's words, which tell of a stay or a pledge that the GM has changed."""
    freed = set(passage.out) - set(proposal.out)
    unpledged = proposal.pledger not in ("", passage.pledger)
    return (bool(freed) or unpledged) and passage.price.split() == proposal.price.split()


def _any_of(name: str, label: str, among: Iterable[tuple[str, str]]) -> Blank:
    choices = tuple(among)
    return several(name, label, choices, 0, len(choices))


def _still(wanted: Iterable[str], blank: Blank) -> tuple[str, ...]:
    """The campaign may have moved on while the dog had the table."""
    return tuple(filter(blank.has_choice, wanted))


def _settling(known: Campaign, proposal: Passage) -> Offer:
    out = _any_of("out", "Who got out", ((one.id, one.name) for one in known.party))
    souls = _any_of("souls", "With which souls", ((one.id, name_of(known, one)) for one in carried(known)))
    items = _any_of("items", "What they gave up", ((one.id, one.name) for one in belongings(known)))
    pledger = who_or_else(known, known.party_ids, "pledger", "Who left a soul in pledge", "Nobody")
    may_pledge = proposal.pledge not in known.death.spirit(proposal.pledger).gaps
    move = SettleGate(
        _still(proposal.out, out),
        _still(proposal.souls, souls),
        _still(proposal.items, items),
        proposal.pledger if may_pledge and pledger.has_choice(proposal.pledger) else "",
        proposal.pledge,
        proposal.price[:LONGEST_PRICE],
    )
    pledge = choice("pledge", "Which soul", named(SOULS))
    price = text("price", "The price, in words", LONGEST_PRICE)
    return Offer(move, blanks=(out, souls, items, pledger, pledge, price))


class Gate(Part):
    rules = rules
    folds = e.folds.within("gate")

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat != GM:
            return
        if proposal := known.gate.proposal:
            yield _settling(known, proposal)
        elif known.party_ids:
            yield Offer(RecordGate())
        if proposal or known.gate.crossing:
            yield Offer(DismissGate())

    def describe(self, known: Campaign, event: Event) -> str:
        return describe(event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return TITLE if isinstance(event, e.GateSettled) else ""

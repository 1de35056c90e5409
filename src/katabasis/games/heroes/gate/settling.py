"""What the GM does with an ending at the gate: confirm it, edit it, or dismiss it."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.death.events import SoulLost
from katabasis.games.heroes.death.imbuing import souls_moved
from katabasis.games.heroes.gate import events as e
from katabasis.games.heroes.gate.moves import DismissGate, RecordGate, SettleGate
from katabasis.games.heroes.gate.state import Passage
from katabasis.games.heroes.gate.text import in_words
from katabasis.games.heroes.items.events import ItemLost
from katabasis.games.heroes.lost.souls import carried
from katabasis.games.heroes.lost.winning import bring_out, leave_behind

rules = Rules[Campaign]()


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

from collections.abc import Iterable, Iterator

from katabasis.engine.blanks import Blank, choice, several, text
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.blanks import named
from katabasis.games.heroes.gate.moves import DismissGate, RecordGate, SettleGate
from katabasis.games.heroes.gate.roles import belongings
from katabasis.games.heroes.gate.state import Passage
from katabasis.games.heroes.lore import SOULS
from katabasis.games.heroes.lost.souls import carried, name_of
from katabasis.games.heroes.roster import who_or_else

LONGEST_PRICE = 1000


def gm_offers(known: Campaign) -> Iterator[Offer]:
    if proposal := known.gate.proposal:
        yield _settling(known, proposal)
    elif known.party_ids:
        yield Offer(RecordGate())
    if proposal or known.gate.crossing:
        yield Offer(DismissGate())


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

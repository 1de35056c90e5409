from collections.abc import Iterable, Iterator

from katabasis.engine.events import LONGEST_TEXT, Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.gate import events as e
from katabasis.games.heroes.gate.state import Passage
from katabasis.games.heroes.lost.souls import carried, name_of

TITLE = "The hound at the gate"


def describe(event: Event) -> str:
    match event:
        case e.GateHandedOver():
            return "The party comes to the gate, and the table is handed to the dog."
        case e.GatePassageProposed(passage) if passage.ending:
            return f"The dog's table proposes an ending: {passage.ending}."
        case e.GatePassageProposed():
            return "The GM begins to record what happened at the gate."
        case e.GateSettled(_, words):
            return words
        case e.GateDismissed():
            return "Nothing comes of the gate, for now."
    return ""


def in_words(known: Campaign, passage: Passage) -> str:
    """Given the campaign as it was before."""
    return "\n".join(_sentences(known, passage))[:LONGEST_TEXT]


def _sentences(known: Campaign, passage: Passage) -> Iterator[str]:
    yield f"{TITLE}: “{passage.ending}”." if passage.ending else f"{TITLE}."
    souls = {one.id: name_of(known, one) for one in carried(known)}
    for heading, names in (
        ("Out", map(known.name, passage.out)),
        ("Still below", (one.name for one in known.party if one.id not in passage.out)),
        ("Brought out", (souls[one] for one in passage.souls)),
        ("Not brought out", (name for one, name in souls.items() if one not in passage.souls)),
        ("Given up", _given_up(known, passage)),
    ):
        if listed := ", ".join(names):
            yield f"{heading}: {listed}."
    if passage.out and set(souls) - set(passage.souls):
        yield "What was not brought out is waiting where they found it, and is still willing."
    if passage.price:
        yield passage.price


def _given_up(known: Campaign, passage: Passage) -> Iterable[str]:
    yield from (known.items.all[item].name for item in passage.items)
    if passage.pledger:
        yield f"{known.name(passage.pledger)}'s {passage.pledge.capitalize()} soul"

"""What a player has lately been shown, and each roll at Death's door, on whichever tab they have open.

Players seldom make a move, so it is their browser that keeps which of these they have seen.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death import events as death
from katabasis.games.heroes.death.text import describe
from katabasis.games.heroes.events import NoteWritten
from katabasis.games.heroes.fates.events import OracleSpoke
from katabasis.games.heroes.gate.events import GateSettled
from katabasis.games.heroes.lost.events import LostSoulEvent
from katabasis.games.heroes.tomb.events import LeafRevealed
from katabasis.web.beats import MOST_EVENTS
from katabasis.web.games.heroes.codex.leaves import Parchment, handed
from katabasis.web.games.heroes.fates.player import spoken
from katabasis.web.games.heroes.gate import passed
from katabasis.web.games.heroes.lost.news import soul_news
from katabasis.web.games.heroes.notes import ToldNote
from katabasis.web.games.heroes.souls import DEEDS, RESULTS
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

MOST_ROLLS = 40
MOST_WEIGHTY = 12


@dataclass(frozen=True)
class Deed(View):
    template = "heroes/news/deed.html"
    text: str
    faces: tuple[int, ...]
    soul_lost: str


@dataclass(frozen=True)
class Leaf(View):
    template = "heroes/news/leaf.html"
    book: str
    leaf: Parchment


@dataclass(frozen=True)
class Item(View):
    template = "heroes/news/item.html"
    id: str
    told: View


@dataclass(frozen=True)
class News(View):
    template = "heroes/news/news.html"
    items: tuple[str, ...]


def news(look: Look[Campaign]) -> Regions:
    """Rolls are counted apart, so that a long fight pushes out no reveal and no lost soul."""
    found = list(_newest_first(look))
    rolls = [one.id for one in found if isinstance(one.told, Deed) and not one.told.soul_lost]
    weighty = [one.id for one in found if one.id not in rolls]
    kept = {*rolls[:MOST_ROLLS], *weighty[:MOST_WEIGHTY]}
    items = {one.id: one for one in reversed(found) if one.id in kept}
    return {"news": News(tuple(items)) if items else None, **items}


def _newest_first(look: Look[Campaign]) -> Iterator[Item]:
    revealed: set[View] = set()
    for number, event in islice(look.history(), MOST_EVENTS):
        if isinstance(event, (*DEEDS, *RESULTS, death.FightEnded)):
            told = _deed(look.known, event)
        elif (told := _reveal(look, event)) in revealed:
            continue
        elif told:
            revealed.add(told)
        if told:
            yield Item(f"news-{look.seat}-{number}", told)


def _deed(known: Campaign, event: Event) -> View | None:
    roll, text = getattr(event, "roll", None), describe(known, event)
    soul = event.soul if isinstance(event, death.SoulLost) else ""
    return Deed(text, roll.faces if roll else (), soul) if text else None


def _reveal(look: Look[Campaign], event: Event) -> View | None:
    """As it now stands, since the GM may have corrected it or taken it back."""
    known = look.known
    match event:
        case OracleSpoke(who, omen):
            return next(
                (spoken(one) for one in known.fates.lot(who).omens if one.number == omen.number), None
            )
        case GateSettled(_, words):
            return passed(words)
        case NoteWritten() if note := known.notes.get(event.id):
            return ToldNote(note.text, note.prophecy)
        case LostSoulEvent():
            return soul_news(known, event)
        case LeafRevealed() if held := known.codex.handouts.get(event.leaf):
            return Leaf(held.book, handed(look, event.leaf))
    return None

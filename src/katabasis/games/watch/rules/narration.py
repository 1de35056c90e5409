"""Who tells the story. Speaking aloud is enough, so none of this holds up play."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.cues import DOMAINS

rules = Rules[Watch]()


@rules.add
def narrate(ruling: Ruling[Watch], head: Head, move: moves.Narrate) -> None:
    ruling.tell(EVERYONE, ev.Narrated(head, move.line))


def unheard(watch: Watch, *lines: str) -> str:
    """The first of a card's lines that has not been read out yet, if any."""
    return next((line for line in lines if line and line not in watch.told), "")


def tellers(watch: Watch, counted: Goal, collar: Head, *, won: bool) -> tuple[Head, ...]:
    """Who tells the outcome of the round: one head, or one for each domain."""
    if watch.narration == "domains":
        # They pass left each act, so that all get a turn. Two heads leave the third to the Collar.
        first = watch.heads[(watch.act - 1) % len(watch.heads)]
        return (*watch.leftward(first), collar)[: len(DOMAINS)]
    outrolled = [stake.seat for stake in watch.showdown.stakes if stake.goal != counted]
    if watch.narration == "loser" and outrolled:
        return (outrolled[0],)
    return (collar if won or watch.narration == "dominant" else watch.left_of(collar),)

"""Under a player's thumb: the question that is asked of them, or who it is asked of."""

from collections.abc import Callable
from dataclasses import dataclass

from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import names
from katabasis.web.games.watch import questions
from katabasis.web.games.watch.bid import BidForm, bid_form
from katabasis.web.games.watch.subject import Subject, subject
from katabasis.web.look import Look
from katabasis.web.regions import View

_DOING = {
    "introduce": "is choosing a mission.",
    "call": "holds the Collar, and calls a goal.",
    "sight": "has the sight, and may change a bid.",
    "dominate": "is about to roll for the Collar.",
    "roll": "is about to roll for everyone.",
    "points": "must choose between Psyche and Ego.",
    "ending": "chooses the ending.",
}
_QUESTIONS: dict[str, Callable[[Look[Watch], Head], View]] = {
    "introduce": questions.hand,
    "call": questions.call,
    "bid": bid_form,
    "sight": bid_form,
    "dominate": questions.dominate,
    "roll": questions.roll,
    "points": questions.points,
    "ending": questions.endings,
}


@dataclass(frozen=True)
class Dock(View):
    template = "watch/dock.html"
    key: str
    """A new one clears what was picked for the last question."""
    question: View
    subject: Subject | None
    offers_advice: bool


@dataclass(frozen=True)
class Sealed(View):
    template = "watch/questions/sealed.html"
    form: BidForm


@dataclass(frozen=True)
class Elsewhere(View):
    template = "watch/questions/elsewhere.html"
    who: str
    doing: str


def dock(look: Look[Watch], me: Head) -> Dock:
    watch, awaited = look.known, me in look.waiting
    if awaited:
        question = _QUESTIONS[watch.phase](look, me)
    elif watch.phase == "bid":
        question = Sealed(bid_form(look, me))
    else:
        question = Elsewhere(names(look.waiting), _DOING[watch.phase])
    has_choice = awaited and me in watch.desires and watch.phase not in ("dominate", "roll")
    return Dock(f"{watch.question}-{awaited}", question, subject(watch), has_choice)

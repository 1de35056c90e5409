"""The struggle over one decision: remarks, pulls, bribes and the last word."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.haggling import has_the_last_word
from katabasis.games.cerberus.rivals.pieces import Bribe
from katabasis.games.cerberus.rules.control import majority_pick
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.games.cerberus.view.heads import HeadView
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_VOICES = 3


@dataclass(frozen=True)
class Speech(View):
    template = "cerberus/rivals/speech.html"
    seat: Seat
    text: str


@dataclass(frozen=True)
class Talk(View):
    template = "cerberus/rivals/talk.html"
    speeches: tuple[Speech, ...]
    bribes: tuple[str, ...]


@dataclass(frozen=True)
class Remark(View):
    """It goes with whichever answer is tapped next."""

    template = "cerberus/rivals/remark.html"
    question: int
    longest: int


@dataclass(frozen=True)
class Pull(View):
    template = "cerberus/rivals/pull.html"
    question: int
    pulling: bool
    sealed: bool


@dataclass(frozen=True)
class Bribes(View):
    template = "cerberus/rivals/bribes.html"
    takers: tuple[tuple[Seat, Control], ...]


@dataclass(frozen=True)
class LastWord(View):
    template = "cerberus/rivals/last_word.html"
    settle: Control
    bribes: Bribes | None
    dominate: Control | None
    chance: float | None


@dataclass(frozen=True)
class BribeForMe(View):
    template = "cerberus/rivals/bribe_for_me.html"
    giver: Seat
    terms: str
    take: Control
    refuse: Control | None
    """A head that has not yet answered refuses by answering otherwise."""


def talk(look: Look[State]) -> Talk | None:
    """In a vote, each head's words are shown on its option instead."""
    known, ballot = look.known, look.known.ballot
    if not ballot.open:
        return None
    said = [(head, text) for head, text in ballot.said.items() if not (known.choice and head in ballot.picks)]
    speeches = tuple(Speech(look.places[head].seat, text) for head, text in said[-MOST_VOICES:])
    bribes = tuple(_on_offer(look, bribe) for bribe in ballot.bribes if bribe.taker != look.seat)
    return Talk(speeches, bribes) if speeches or bribes else None


def _on_offer(look: Look[State], bribe: Bribe) -> str:
    ballot, taker = look.known.ballot, look.places[bribe.taker].title
    whose = "your" if bribe.giver == look.seat else f"{look.places[bribe.giver].title}’s"
    if bribe.taker in ballot.asked and bribe.taker not in ballot.outvoted:
        return f"{taker} is sniffing at {whose} bribe."
    return f"{taker} {'takes' if ballot.picks.get(bribe.taker) == bribe.pick else 'refuses'} {whose} bribe."


def remark(look: Look[State]) -> Remark | None:
    blank = next((blank for move in look.moves if move.awaited and (blank := move.blank("says"))), None)
    return Remark(look.known.question, blank.high) if blank else None


def pull(look: Look[State]) -> Pull | None:
    ballot, pick = look.known.ballot, look.moves.one("pick")
    pulling = ballot.open and look.seat in ballot.pulling
    if pick and pick.awaited and pick.blank("pull"):
        return Pull(look.known.question, pulling, sealed=False)
    stands = pulling and look.seat not in (ballot.leader, *ballot.challengers)
    return Pull(look.known.question, pulling, sealed=True) if stands else None


def bribes(look: Look[State]) -> Bribes | None:
    takers = tuple((look.places[bribe.value("head")].seat, bribe) for bribe in look.moves.all("bribe"))
    return Bribes(takers) if takers else None


def last_word(look: Look[State], me: HeadView) -> LastWord | None:
    if not (look.known.rivals and (settle := look.moves.one("settle"))):
        return None
    insist = next((one for one in look.moves.all("dominate") if one.awaited), None)
    return LastWord(settle, bribes(look), insist, me.dominate_chance)


def last_words_question(known: State) -> str:
    return "You are outvoted." if majority_pick(known) else "The heads are split."


def bribes_for_me(look: Look[State]) -> list[BribeForMe]:
    known = look.known
    refuse = _naming(look, mine) if (mine := known.ballot.picks.get(look.seat)) else None
    return [
        BribeForMe(look.places[bribe.giver].seat, _terms(known, bribe, look.seat), take, refuse)
        for bribe in _before_me(look)
        if (take := _naming(look, bribe.pick))
    ]


def _before_me(look: Look[State]) -> list[Bribe]:
    known, me = look.known, look.seat
    if not known.ballot.open or me not in known.ballot.asked or has_the_last_word(known, me):
        return []
    return [bribe for bribe in known.ballot.bribes if bribe.taker == me]


def _naming(look: Look[State], pick: str) -> Control | None:
    moves = look.moves
    return moves.one("vote", option=int(pick)) if look.known.choice else moves.one("pick", head=pick)


def _terms(known: State, bribe: Bribe, me: str) -> str:
    if known.choice:
        return f"to vote for “{option_label(known.choice.options[int(bribe.pick) - 1])}”"
    if bribe.pick == bribe.giver:
        return "for the lead"
    return "to take the lead" if bribe.pick == me else f"to let {known.heads[bribe.pick].name} lead"

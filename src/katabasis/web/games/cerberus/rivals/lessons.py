"""The rules that matter to this head just now. Its browser shows the first that is new to it."""

from dataclasses import dataclass

from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, FOR_A_WISH
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import inklings_of
from katabasis.web.look import Look
from katabasis.web.regions import View

_LINES = {
    "vote": "One body: the majority wins. Talk them round.",
    "secrets": "Your Craving and Wish are behind Secrets. Most treats wins.",
    "lead": "Tap a head to lead. If it wins the roll, it takes a treat.",
    "pull": f"One pull a trial. At {EGO_TO_DOMINATE} Ego you can seize the body.",
    "dominate": "Dominate to get your way: all roll Ego, and you win ties. It costs 2 Ego, or 1 if you fail.",
    "bribe": "A bribe costs one open treat, and only if that head comes over.",
    "fight": "Each round won is a treat. Lose, and the lead is open.",
    "point": "No head’s Psyche can run far ahead of the weakest’s, so they all need a turn.",
    "feeds": f"Only you see these marks. If what feeds you is chosen, you pocket {FOR_A_CRAVING} treats.",
    "wish": f"Your Wish is worth {FOR_A_WISH} treats if it has come true at the end.",
    "hint": "You know something that the others may not.",
}


@dataclass(frozen=True)
class Lessons(View):
    template = "cerberus/rivals/lessons.html"
    lines: tuple[tuple[str, str], ...]


def lessons(look: Look[State]) -> Lessons | None:
    known = look.known
    asked = {move.move.verb: move for move in look.moves if move.awaited}
    return _those_that_matter(
        look,
        bribe="bribe" in asked,
        lead="pick" in asked,
        dominate="dominate" in asked,
        vote="vote" in asked,
        pull="pick" in asked and asked["pick"].blank("pull"),
        secrets="vote" in asked,
        fight="roll" in asked and known.fighting,
        point="move_point" in asked and known.owed and known.owed.gain,
    )


def lessons_of_marks(look: Look[State]) -> Lessons | None:
    marks = marks_for(look.known, look.seat) if not look.moves.one("settle") else ()
    return _those_that_matter(
        look,
        feeds=any(mark.feeds for mark in marks),
        wish=any(mark.wish for mark in marks),
        hint=any(inklings_of(look.known, mark) for mark in marks),
    )


def _those_that_matter(look: Look[State], **matters: object) -> Lessons | None:
    lines = tuple((name, _LINES[name]) for name, does in matters.items() if does)
    return Lessons(lines) if lines and look.known.rivals and look.moves.awaited else None

"""The rules that matter to this head just now. Its browser shows the first that is new to it."""

from dataclasses import dataclass

from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, FOR_A_WISH
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import inklings_of, wish_or_heart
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
    "errand": "Vote for tonight’s errand. Each night that ends well banks its treats for the last.",
    "tracks": "Loyalty and Longing last all saga, and decide which ways are open on its last night.",
    "heart": "This is the last night: your Heart takes the place of a Wish, and is worth far more.",
    "keepsake": "Tap your keepsake to add its dice while you lead. It works once a night.",
    "scar": "A scar aches once a night, in the first trial of its kind, whoever leads.",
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
        errand="vote" in asked and known.saga and known.saga.stage == "errand",
        keepsake="use_keepsake" in asked,
        scar=known.on_trial and any(edge.scar for edge in known.on_trial.edges),
        lead="pick" in asked,
        dominate="dominate" in asked,
        vote="vote" in asked,
        pull="pick" in asked and asked["pick"].blank("pull"),
        secrets="vote" in asked and known.rivalry.cravings,
        fight="roll" in asked and known.fighting,
        point="move_point" in asked and known.owed and known.owed.gain,
    )


def lessons_of_marks(look: Look[State]) -> Lessons | None:
    marks = marks_for(look.known, look.seat) if not look.moves.one("settle") else ()
    options = look.known.choice.options if look.known.choice else ()
    wish, heart = any(mark.wish for mark in marks), wish_or_heart(look.known) == "Heart"
    return _those_that_matter(
        look,
        tracks=any(option.loyalty or option.longing for option in options),
        heart=wish and heart,
        feeds=any(mark.feeds for mark in marks),
        wish=wish and not heart,
        hint=any(inklings_of(look.known, mark) for mark in marks),
    )


def _those_that_matter(look: Look[State], **matters: object) -> Lessons | None:
    lines = tuple((name, _LINES[name]) for name, does in matters.items() if does)
    return Lessons(lines) if lines and look.known.rivals and look.moves.awaited else None

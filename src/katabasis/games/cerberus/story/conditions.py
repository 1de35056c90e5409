"""The little language of a pack's `when`, `who` and `{leader}`. docs/packs.md is its manual."""

import operator
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from katabasis.engine.events import LONGEST_TEXT
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Aside

UNDER_RIVALS = "under-rivals"
BODY_SCORES = ("stamina", "heads")
SAGA_SCORES = ("night", "loyalty", "longing")
HEAD_SCORES = ("psyche", "ego", "treats", "leads", "pulls", "dominates")
NAMING = re.compile(r"\{(leader|others|me|who ([^{}]{1,60}))\}", re.IGNORECASE)

_SIGNS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_COMPARISON = re.compile(r"(?:([\w-]+)\.)?([\w-]+) *(<=|>=|<|>|==?) *([0-9]{1,4})")


class Term(NamedTuple):
    """A flag, perhaps `by` someone; or with a `sign`, a score of `who` against a number."""

    text: str
    wanted: bool
    name: str
    who: str = ""
    sign: str = ""
    number: int = 0


@lru_cache(maxsize=8192)
def terms_of(condition: str) -> tuple[Term, ...]:
    """The condition holds if any one of them does."""
    return tuple(_term(one.strip()) for one in condition.split("|"))


def _term(written: str) -> Term:
    text, wanted = written.removeprefix("not ").strip(), not written.startswith("not ")
    if found := _COMPARISON.fullmatch(text.replace("≤", "<=").replace("≥", ">=")):
        return Term(text, wanted, found[2], found[1] or "", found[3].replace("==", "="), int(found[4]))
    name, by, who = text.rpartition(" by ")
    return Term(text, wanted, name.strip(), who.strip()) if by else Term(text, wanted, text)


def holds(when: Iterable[str], s: State, me: str | None = None) -> bool:
    """`s` is the Muse's knowledge. `me` is the head whose Wish, hint or whisper this is."""
    return all(any(_is_so(term, s, me) == term.wanted for term in terms_of(one)) for one in when)


def _is_so(term: Term, s: State, me: str | None) -> bool:
    # A flag that the story sets comes first, however it is spelt.
    if term.text in s.flags:
        return True
    if term.sign:
        heads = heads_meant(s, term.who or ("me" if me else "leader"), me)
        return any(_SIGNS[term.sign](_score(s, term.name, head), term.number) for head in heads)
    if term.name == "led" and term.who:
        return s.led in heads_meant(s, term.who, me)
    if term.who:
        return term.name in s.flags and s.credits.get(term.name) in heads_meant(s, term.who, me)
    return term.name == UNDER_RIVALS and s.rivals


def _score(s: State, name: str, head: str) -> int:
    match name:
        case "stamina":
            return s.stamina
        case "heads":
            return len(s.heads)
        case "psyche":
            return s.heads[head].psyche
        case "ego":
            return s.heads[head].ego
        case "treats":
            return s.rivalry.treats.get(head, 0)
        case "leads":
            return s.leads(head)
        case "pulls":
            return s.rivalry.pulls.get(head, 0)
        case "dominates":
            return s.challenges.count(head)
    return getattr(s.saga, name) if s.saga and name in SAGA_SCORES else 0


def is_remembered(flag: str) -> bool:
    """From an earlier night of a saga, such as `typhon/pan` or `won/typhon`."""
    return "/" in flag


def leader_of(s: State) -> str:
    return s.led or next(iter(s.heads))


def heads_meant(s: State, who: str, me: str | None = None) -> list[str]:
    """`who` is a head's id, a temper, a Craving, `leader`, `others`, `all` or `me`."""
    if who in s.heads:
        return [who]
    if who in ("leader", "me"):
        return [me if who == "me" and me else leader_of(s)]
    if who in ("all", "others"):
        return [head for head in s.heads if who == "all" or head != leader_of(s)]
    craving = [head for head, secrets in s.rivalry.secrets.items() if secrets.craving == who]
    return [head.id for head in s.heads.values() if head.temper == who] or craving


def told_of(asides: Iterable[Aside], s: State) -> tuple[str, ...]:
    return tuple([named_in(aside.text, s) for aside in asides if holds(aside.when, s)])


def named_in(text: str, s: State, longest: int = LONGEST_TEXT, me: str | None = None) -> str:
    def name(found: re.Match[str]) -> str:
        credited = s.credits.get(found[2].strip().lower(), "leader") if found[2] else found[1].lower()
        *most, last = [s.heads[head].name for head in heads_meant(s, credited, me)] or ["nobody"]
        return f"{', '.join(most)} and {last}" if most else last

    return NAMING.sub(name, text)[:longest] if "{" in text else text

"""What each option means to each head: whether it feeds it, serves its Wish, or is known to be a trap."""

import re
from collections.abc import Sequence
from typing import Literal

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rivals.pieces import Appetite, Inkling, Mark
from katabasis.games.cerberus.rivals.treats import wish_of
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Choice
from katabasis.games.cerberus.story.conditions import heads_meant, holds, named_in
from katabasis.games.cerberus.text.arithmetic import in_passing

RULES = Rules[State]()

Feeds = tuple[Appetite, ...]

_TAGGED = re.compile(r"(.*\S)\s*[\[(]([^\[\]()]*)[\])]")


def mark(r: Ruling[State], feeds: Sequence[Feeds], choices: Sequence[Choice | None] = ()) -> None:
    """Follows every choice that is put. `choices` are what the story wrote, if it did."""
    s = r.state
    r.tell(THE_MUSE, e.OptionsTagged(tuple(feeds)))
    written = choices or [None] * len(feeds)
    for head, secrets in s.rivalry.secrets.items():
        marks = [
            _mark(s, head, secrets.craving in fed, choice) for fed, choice in zip(feeds, written, strict=True)
        ]
        r.tell(only(head), e.OptionsMarked(head, tuple(marks)))


def feeds_of(s: State, choice: Choice) -> Feeds:
    return tuple(one for one in s.rivalry.cravings if one in choice.feeds or one == choice.temper)


def _mark(s: State, head: str, feeds: bool, choice: Choice | None) -> Mark:
    if not choice:
        return Mark(feeds)
    inklings = tuple(
        Inkling(named_in(hint.text, s, LONGEST_LINE), hint.good, hint.who != "all")
        for hint in choice.hints
        if holds(hint.when, s, me=head) and head in heads_meant(s, hint.who)
    )
    trusted = in_passing(s.book.people[choice.trusts].name) if choice.trusts else ""
    return Mark(feeds, _bearing_on_wish(s, head, choice), inklings, trusted)


def _bearing_on_wish(s: State, head: str, choice: Choice) -> Literal["serves", "spoils"] | None:
    if not (wish := wish_of(s, head)):
        return None
    if wish.id in choice.serves or wish.id in choice.spoils:
        return "serves" if wish.id in choice.serves else "spoils"
    if not (choice.set or choice.clear):
        return None
    after = replace(s, flags=s.flags.union(choice.set).difference(choice.clear))
    met, then = (sum(holds([one], state, me=head) for one in wish.when) for state in (s, after))
    return "serves" if then > met else "spoils" if then < met else None


def untagged(s: State, line: str) -> tuple[str, Feeds]:
    """The Muse may end an option with what it feeds, as in "Eat the cake (food, mischief)"."""
    if s.rivals and (found := _TAGGED.fullmatch(line)):
        words = set(re.findall(r"\w+", found[2].lower())) - {"a", "and"}
        if words and words.issubset(s.rivalry.cravings):
            return found[1], tuple(one for one in s.rivalry.cravings if one in words)
    return line, ()


@RULES.add
def mark_option(r: Ruling[State], seat: str, move: m.MarkOption) -> None:
    rivalry, place = r.state.rivalry, int(move.option) - 1
    feeds = tuple(one for one in rivalry.cravings if one in move.feeds)
    r.tell(EVERYONE, e.MuseMadeANote())
    r.tell(THE_MUSE, e.OptionsTagged((*rivalry.feeds[:place], feeds, *rivalry.feeds[place + 1 :])))
    for head, marks in rivalry.marks.items():
        marked = replace(marks[place], feeds=rivalry.secrets[head].craving in feeds)
        r.tell(only(head), e.OptionsMarked(head, (*marks[:place], marked, *marks[place + 1 :])))


def marks_for(s: State, head: str) -> tuple[Mark, ...]:
    """For the open choice, from what this head knows."""
    return s.rivalry.marks.get(head, ()) if s.choice else ()


def unshared(s: State, head: str) -> list[tuple[int, Inkling]]:
    """What only this head may know, with the number of the option that it is about."""
    marks = enumerate(marks_for(s, head), 1)
    return [(number, one) for number, mark in marks for one in mark.inklings if one.private]


def share(r: Ruling[State], head: str) -> None:
    """† A head whose vote the news tells against is asked again."""
    for number, inkling in unshared(r.state, head):
        ballot = r.state.ballot
        swayed = [
            other
            for other, pick in ballot.picks.items()
            if (pick == str(number)) != inkling.good and other not in (head, *ballot.challengers)
        ]
        asked = tuple(other for other in r.state.heads if other in (*ballot.asked, *swayed))
        r.tell(EVERYONE, e.InklingShared(head, number, replace(inkling, private=False), asked))


def distrusts(s: State, mark: Mark) -> bool | None:
    """What sight has shown, as far as this seat knows, of whoever an option trusts. None if nothing."""
    seen = [one.reading for one in s.readings if mark.trusts and one.subject == mark.trusts]
    return (seen[-1].lies or seen[-1].means_harm) if seen else None

"""Treats: the deal, what earns them, and the count at the end."""

from collections.abc import Iterator
from itertools import cycle
from typing import Literal, get_args

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, MOST_TREATS, Appetite, Reckoning
from katabasis.games.cerberus.rules.throws import THE_MUSE, roll_off
from katabasis.games.cerberus.saga.pieces import Heart
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Adventure, Craving, Temper, Wish
from katabasis.games.cerberus.story.conditions import holds, named_in

RULES = Rules[State]()

CRAVINGS: tuple[Appetite, ...] = get_args(Craving)
TEMPERS: tuple[Appetite, ...] = get_args(Temper)


def cravings_of(story: Adventure | None) -> tuple[Appetite, ...]:
    choices = [choice for scene in story.scenes for choice in scene.choices] if story else []
    named = {craving for choice in choices for craving in choice.feeds}
    used: set[Appetite | None] = {*named} or {choice.temper for choice in choices}
    return tuple(one for one in CRAVINGS + TEMPERS if one in used) or CRAVINGS


def deal(r: Ruling[State]) -> None:
    """Two heads share a Craving, or a Wish, only if there are not enough to go round."""
    story = r.state.book.story
    among = cravings_of(story)
    wishes: Iterator[Wish | Heart] = cycle(r.dice.shuffle(story.wishes) if story else ())
    if r.state.saga and r.state.saga.is_last_night:
        wishes = iter(r.state.saga.hearts.values())
    r.tell(EVERYONE, e.CravingsDealt(among))
    for head, craving in zip(r.state.heads, cycle(r.dice.shuffle(among)), strict=False):
        wish = next(wishes, None)
        dealt = e.SecretsDealt(head, craving, wish.id, wish.text) if wish else e.SecretsDealt(head, craving)
        r.tell(only(head, MUSE), dealt)


def wish_of(s: State, head: str) -> Wish | None:
    wishes = s.book.story.wishes if s.book.story else ()
    return next((wish for wish in wishes if wish.id == s.rivalry.secrets[head].wish_id), None)


def give(r: Ruling[State], head: str, change: int, why: e.TreatCause) -> None:
    had = r.state.rivalry.treats[head]
    has = min(max(had + change, 0), MOST_TREATS)
    r.tell(EVERYONE, e.TreatsChanged(head, has, has - had, why))


def give_in_secret(r: Ruling[State], head: str, change: int, why: Literal["craving", "muse"]) -> None:
    had = r.state.rivalry.secrets[head].treats
    has = min(max(had + change, 0), MOST_TREATS)
    r.tell(only(head, MUSE), e.SecretTreatsChanged(head, has, has - had, why))


def feed(r: Ruling[State], option: int) -> None:
    rivalry = r.state.rivalry
    if fed := rivalry.feeds[option - 1]:
        r.tell(EVERYONE, e.CravingsFed(fed))
    for head, secrets in rivalry.secrets.items():
        if secrets.craving in fed:
            give_in_secret(r, head, FOR_A_CRAVING, "craving")


@RULES.add
def award_treats(r: Ruling[State], seat: str, move: m.AwardTreats) -> None:
    if move.secret:
        r.tell(EVERYONE, e.MuseMadeANote())
        give_in_secret(r, move.head, move.treats, "muse")
    else:
        give(r, move.head, move.treats, "muse")


@RULES.add
def rule_on_wish(r: Ruling[State], seat: str, move: m.RuleOnWish) -> None:
    r.tell(EVERYONE, e.MuseMadeANote())
    r.tell(THE_MUSE, e.WishRuledOn(move.head, {"granted": True, "denied": False}.get(move.ruling)))


def is_granted(s: State, head: str) -> bool:
    """As things stand, for one who has the book."""
    wish, ruling = wish_of(s, head), s.rivalry.secrets[head].ruling
    return wish is not None and (holds(wish.when, s, me=head) if ruling is None else ruling)


def count(r: Ruling[State], *, good: bool) -> None:
    """† Heads that tie for the most treats roll off."""
    reckonings = tuple(_reckoning(r.state, head, good) for head in r.state.heads)
    most = max(one.total for one in reckonings)
    best = roll_off(r, "roll-off", [one.head for one in reckonings if one.total == most]) if good else None
    r.tell(EVERYONE, e.TreatsCounted(reckonings, best))


def _reckoning(s: State, head: str, good: bool) -> Reckoning:
    secrets, wish, granted = s.rivalry.secrets[head], wish_of(s, head), is_granted(s, head)
    epilogue = ""
    if wish:
        epilogue = wish.lost if wish.lost and not good else wish.granted if granted else wish.denied
    open_treats, told = s.rivalry.treats[head], named_in(epilogue, s, me=head)
    tonight = Reckoning(head, secrets.craving, open_treats, secrets.treats, secrets.wish, granted, told)
    if s.saga and s.saga.is_last_night:
        return replace(tonight, worth=s.saga.heart_worth, banked=s.saga.banked(head))
    return tonight

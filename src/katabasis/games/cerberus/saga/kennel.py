"""The end of a night: the count, what is remembered, a keepsake or a scar, and the kennel."""

from collections.abc import Sequence

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.events import Narrated
from katabasis.games.cerberus.rivals import treats
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga import events as e
from katabasis.games.cerberus.saga import tracks
from katabasis.games.cerberus.saga.pieces import Keepsake, Night
from katabasis.games.cerberus.saga.plan import Errand, Token
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.conditions import holds, is_remembered, named_in, told_of

RULES = Rules[State]()

MOST_RECALLS = 3
MOST_ON_OFFER = 3


def end_night(r: Ruling[State], errand: Errand, title: str, *, good: bool) -> None:
    tracks.take_turnings(r)
    treats.count(r, good=good)
    s = r.state
    recalls = [named_in(one.text, s, LONGEST_LINE) for one in errand.recalls if holds(one.when, s)]
    culprit, best = s.mystery.culprit.name if s.mystery else None, s.rivalry.best
    night = Night(
        s.story or "", title, good, culprit, best, s.rivalry.reckonings, tuple(recalls[:MOST_RECALLS])
    )
    r.tell(EVERYONE, e.NightEnded(night))
    kept = {_as_remembered(flag, errand): s.credits.get(flag) for flag in sorted(s.flags)}
    kept |= {f"{how}/{errand.adventure}": best for how in ("did", "won" if good else "lost")}
    r.tell(THE_MUSE, e.FlagsKept(kept))
    left = _left_by(errand.keepsakes if good else errand.scars, s)
    if not good and left:
        r.tell(EVERYONE, e.ScarLeft(left[0]))
        _remember(r, f"scar/{left[0].id}", None)
    if best and len(left) > 1:
        r.tell(EVERYONE, e.KeepsakesOffered(left[:MOST_ON_OFFER]))
    elif best and left:
        _keep(r, best, left[0])
    else:
        _lie_down(r)


def _as_remembered(flag: str, errand: Errand) -> str:
    return flag if is_remembered(flag) else f"{errand.adventure}/{flag}"


def _left_by(tokens: Sequence[Token], s: State) -> tuple[Token, ...]:
    """Without their conditions, which are the Muse's to know."""
    return tuple(replace(one, when=()) for one in tokens if holds(one.when, s))


def _remember(r: Ruling[State], flag: str, head: str | None) -> None:
    s = r.state
    r.tell(THE_MUSE, e.FlagsKept({**{one: s.credits.get(one) for one in sorted(s.flags)}, flag: head}))


@RULES.add
def _take_keepsake(r: Ruling[State], seat: str, move: m.TakeKeepsake) -> None:
    _keep(r, seat, next(one for one in r.state.journey.on_offer if one.id == move.keepsake))


def _keep(r: Ruling[State], head: str, token: Token) -> None:
    r.tell(EVERYONE, e.KeepsakeTaken(Keepsake(head, token)))
    _remember(r, f"kept/{token.id}", head)
    _lie_down(r)


def _lie_down(r: Ruling[State]) -> None:
    s = r.state
    assert s.journey.plan
    evening = s.journey.plan.nights[s.journey.night - 1]
    for text in (named_in(evening.kennel, s), *told_of(evening.kennel_asides, s)):
        r.tell(EVERYONE, Narrated(text, at_kennel=True))

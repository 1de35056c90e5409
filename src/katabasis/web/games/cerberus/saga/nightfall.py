"""From one night to the next: its end, the rest at the kennel, and "previously"."""

from dataclasses import dataclass
from itertools import takewhile

from katabasis.engine.game import Seat
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.saga.events import KeepsakeTaken, NightBegun, NightEnded, ScarLeft
from katabasis.games.cerberus.state import Passage, State
from katabasis.games.cerberus.text.saga import previously, underdogs_of
from katabasis.games.cerberus.view.story import PassageView
from katabasis.web.beats import is_new_here
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.rivals.count import Count, count
from katabasis.web.games.cerberus.saga.hearts import HeartCard, heart_card
from katabasis.web.games.cerberus.saga.standing import Bank, bank
from katabasis.web.games.cerberus.saga.tokens import TokenCard, keepsake_card, scar_card
from katabasis.web.games.cerberus.scene import Passages
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class NightEnd(View):
    """It stays in place once the next night is begun, so that whoever is reading it can finish."""

    template = "cerberus/saga/night_end.html"
    number: int
    resting: bool
    last_scene: Passages
    ending: str
    good: bool
    culprit: str | None
    count: Count | None
    bank: Bank
    left: tuple[TokenCard, ...]
    kennel: Passages | None


@dataclass(frozen=True)
class Resting(View):
    template = "cerberus/saga/resting.html"
    last_is_next: bool
    begin: Control | None


@dataclass(frozen=True)
class FirstNight(View):
    template = "cerberus/saga/first_night.html"
    title: str
    blurb: str
    seat: Seat | None
    heart: HeartCard | None


@dataclass(frozen=True)
class Previously(View):
    template = "cerberus/saga/previously.html"
    night: int
    of: int
    lines: tuple[str, ...]
    underdogs: str


def is_resting(known: State) -> bool:
    return known.phase in ("keepsake", "kennel")


def _just_begun(look: Look[State]) -> NightBegun | None:
    """Until the heads have decided anything tonight."""
    if not look.known.saga or look.over or is_resting(look.known):
        return None
    for _, event in look.history():
        match event:
            case NightBegun():
                return event
            case e.ChoiceMade(how="only"):
                pass
            case e.ChoiceMade() | e.LeaderChosen():
                break
    return None


def opening(look: Look[State]) -> FirstNight | Previously | None:
    known, begun = look.known, _just_begun(look)
    late = known.saga and look.seat in known.heads and not look.over and is_new_here(look)
    if not (begun or late):
        return None
    journey = known.journey
    if begun and begun.night > 1:
        lines = tuple(previously(known, look.seat))
        return Previously(begun.night, journey.length, lines, underdogs_of(known, begun))
    heart = heart_card(known, look.seat)
    return FirstNight(journey.title, journey.blurb, look.places[look.seat].seat if heart else None, heart)


def night_end(look: Look[State], *, before_hades: bool) -> NightEnd | None:
    known, resting = look.known, is_resting(look.known)
    if not (known.saga and known.saga.past and (resting or _just_begun(look))):
        return None
    night, passages = known.saga.past[-1], known.passages if resting else known.last_night
    before = tuple(takewhile(lambda one: one.kind != "kennel", passages))
    return NightEnd(
        number=len(known.saga.past),
        resting=resting,
        last_scene=_read(before),
        ending=night.ending,
        good=night.good,
        culprit=night.culprit,
        count=count(look, night, before_hades=before_hades),
        bank=bank(look),
        left=_left(look),
        kennel=_read(after) if (after := passages[len(before) :]) else None,
    )


def _read(passages: tuple[Passage, ...]) -> Passages:
    return Passages(tuple(PassageView(one.kind, one.text, one.title, one.picture) for one in passages))


def _left(look: Look[State]) -> tuple[TokenCard, ...]:
    since = takewhile(lambda event: not isinstance(event, NightEnded), (one for _, one in look.history()))
    return tuple(
        keepsake_card(look, event.keepsake) if isinstance(event, KeepsakeTaken) else scar_card(event.token)
        for event in since
        if isinstance(event, KeepsakeTaken | ScarLeft)
    )


def resting(look: Look[State]) -> Resting:
    journey = look.known.journey
    return Resting(journey.night + 1 == journey.length, look.moves.one("begin_night"))

"""Where the saga stands: a strip above the story, and the whole of it behind a tap."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.saga.pieces import Night
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import epilogue
from katabasis.web.games.cerberus.saga.tokens import TokenCard, keepsake_card, scar_card
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

Bank = tuple[tuple[Seat, int], ...]


@dataclass(frozen=True)
class Strip(View):
    template = "cerberus/saga/strip.html"
    night: int
    moons: tuple[str, ...]
    """For each night: well, badly, now or ahead."""
    loyalty: int
    longing: int
    bank: Bank
    tokens: tuple[TokenCard, ...]


@dataclass(frozen=True)
class PastNight:
    number: int
    story: str
    ending: str
    good: bool
    best: Seat | None
    treats: Bank
    epilogues: tuple[str, ...]


@dataclass(frozen=True)
class Nights(View):
    template = "cerberus/saga/nights.html"
    nights: tuple[PastNight, ...]


@dataclass(frozen=True)
class Ledger(View):
    template = "cerberus/saga/ledger.html"
    title: str
    loyalty: int
    longing: int
    bank: Bank
    heart_worth: int
    tokens: tuple[TokenCard, ...]
    nights: Nights | None


def standing(look: Look[State]) -> Regions:
    if not (journey := look.known.saga):
        return {}
    tokens = (
        *(keepsake_card(look, one, spent=one.token.id in journey.spent) for one in journey.keepsakes),
        *(scar_card(scar, spent=scar.id in journey.spent) for scar in journey.scars),
    )
    past = _all_over(look.known)
    moons = [*("well" if night.good else "badly" for night in past)]
    moons += ["now" if n == journey.night else "ahead" for n in range(len(past) + 1, journey.length + 1)]
    tracks, banked = (journey.loyalty, journey.longing), bank(look)
    return {
        "saga-strip": Strip(journey.night, tuple(moons), *tracks, banked, tokens),
        "saga": Ledger(journey.title, *tracks, banked, journey.heart_worth, tokens, nights(look)),
    }


def bank(look: Look[State]) -> Bank:
    return tuple((look.places[head].seat, look.known.journey.banked(head)) for head in look.known.heads)


def nights(look: Look[State]) -> Nights | None:
    past = _all_over(look.known) if look.known.saga else ()
    return Nights(tuple(_night(look, *one) for one in enumerate(past, 1))) if past else None


def _all_over(known: State) -> tuple[Night, ...]:
    if not (end := known.ending):
        return known.journey.past
    last = Night(known.story or "", end.title, end.good, end.culprit, None, known.rivalry.reckonings, ())
    return (*known.journey.past, last)


def _night(look: Look[State], number: int, night: Night) -> PastNight:
    return PastNight(
        number=number,
        story=night.story,
        ending=night.ending,
        good=night.good,
        best=look.places[night.best].seat if night.best else None,
        treats=tuple((look.places[one.head].seat, one.total - one.banked) for one in night.reckonings),
        epilogues=tuple(epilogue(look.known, one, night.best) for one in night.reckonings),
    )

"""A saga, as one seat knows it."""

from dataclasses import dataclass

from katabasis.games.cerberus.saga.pieces import Stage
from katabasis.games.cerberus.saga.plan import Rolls, Token
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.saga import previously


@dataclass(frozen=True)
class TokenView:
    """A keepsake or a scar."""

    id: str
    name: str
    text: str
    rolls: Rolls
    dice: int
    head: str | None
    """Who holds a keepsake."""
    spent: bool
    """Tonight."""


@dataclass(frozen=True)
class NightView:
    story: str
    ending: str
    good: bool
    best: str | None
    treats: dict[str, int]


@dataclass(frozen=True)
class HeartView:
    head: str
    text: str
    wants: tuple[str, ...]
    """The tracks that open its way."""


@dataclass(frozen=True)
class SagaView:
    title: str
    night: int
    nights: int
    stage: Stage
    loyalty: int
    longing: int
    previously: tuple[str, ...]
    past: tuple[NightView, ...]
    banked: dict[str, int]
    """Each head's treats from the nights that ended well."""
    keepsakes: tuple[TokenView, ...]
    scars: tuple[TokenView, ...]
    on_offer: tuple[TokenView, ...]
    """Keepsakes for the Best Head to choose from."""
    hearts: tuple[HeartView, ...]
    """A head has its own, the Muse all, and a spectator none."""
    heart_worth: int


def saga_view(s: State, seat: str) -> SagaView:
    journey = s.journey

    def token(one: Token, head: str | None = None) -> TokenView:
        return TokenView(one.id, one.name, one.text, one.rolls, one.dice, head, one.id in journey.spent)

    return SagaView(
        title=journey.title,
        night=journey.night,
        nights=journey.length,
        stage=journey.stage,
        loyalty=journey.loyalty,
        longing=journey.longing,
        previously=tuple(previously(s, seat)),
        past=tuple(
            NightView(x.story, x.ending, x.good, x.best, {one.head: one.total for one in x.reckonings})
            for x in journey.past
        ),
        banked={head: journey.banked(head) for head in s.heads},
        keepsakes=tuple(token(one.token, one.head) for one in journey.keepsakes),
        scars=tuple(map(token, journey.scars)),
        on_offer=tuple(map(token, journey.on_offer)),
        hearts=tuple(HeartView(head, one.text, one.wants) for head, one in journey.hearts.items()),
        heart_worth=journey.heart_worth,
    )

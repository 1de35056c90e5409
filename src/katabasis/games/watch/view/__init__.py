"""The API's `state`. Cards appear as a pack writes them, which is a published format too."""

from dataclasses import dataclass

from katabasis.games.watch.cards import ACT_NAMES, Desire, Ending, Finale, Goal, Mission, Order
from katabasis.games.watch.chances import claim_chances, goal_chances, thrown
from katabasis.games.watch.events import Head, Phase
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.offers import has_power
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.cues import Cue, cues, outcome_cues
from katabasis.games.watch.text.finale import why
from katabasis.games.watch.view.showdown import BidView, ShowdownView, bid_view, showdown_view

PLACES = 4


@dataclass(frozen=True)
class HeadView:
    """`owed` is the point that it must now gain (1) or lose (-1)."""

    seat: Head
    power: str
    power_ready: bool
    psyche: int
    ego: int
    influence: int
    ready: int
    bones: dict[Goal, int]
    has_bid: bool
    owed: int


@dataclass(frozen=True)
class SecretsView:
    """What only this head knows."""

    desire: Desire
    worth: dict[Goal, int]
    score: int
    hand: tuple[Mission, ...]
    bid: BidView | None


@dataclass(frozen=True)
class ChancesView:
    """Once the bids are open: that the round is won, that each goal wins it, and each claim the Collar."""

    round: float
    goals: dict[Goal, float]
    collar: dict[Head, float]


@dataclass(frozen=True)
class SaidView:
    seat: Head
    line: str


@dataclass(frozen=True)
class EndView:
    ending: Ending
    desires: dict[Head, Desire]
    scores: dict[Head, int]
    winners: tuple[Head, ...]
    why: str


@dataclass(frozen=True)
class WatchView:
    """The Long Watch as one seat knows it. `pools` are the dice that each head rolls in `showdown`.

    `finale` is the one foretold, and `rally` the dice that a challenge rolls besides its bids.
    """

    act: int
    act_name: str
    phase: Phase
    stamina: int
    full_stamina: int
    order: Order | None
    obeyed: int
    piled: tuple[Goal | None, ...]
    introducer: Head
    collar: Head
    card: Mission | Finale | None
    foe_stamina: int
    extra_hits: int
    call: Goal | None
    heads: tuple[HeadView, ...]
    you: SecretsView | None
    showdown: ShowdownView | None
    pools: dict[Head, int]
    chances: ChancesView | None
    rounds: int
    cues: tuple[Cue, ...]
    outcome_cues: tuple[Cue, ...]
    said: tuple[SaidView, ...]
    end: EndView | None
    finale: Finale | None
    rally: int
    cornered: bool


def view(watch: Watch, seat: str) -> WatchView:
    shown, end = watch.shown, watch.end
    return WatchView(
        act=watch.act,
        act_name=ACT_NAMES[watch.act - 1],
        phase=watch.phase,
        stamina=watch.stamina,
        full_stamina=watch.full_stamina,
        order=watch.order,
        obeyed=watch.obeyed,
        piled=watch.piled,
        introducer=watch.introducer,
        collar=watch.collar,
        card=watch.card,
        foe_stamina=watch.foe_stamina,
        extra_hits=watch.extra_hits,
        call=watch.called,
        heads=tuple(_head(watch, head) for head in watch.heads),
        you=_secrets(watch, seat) if seat in watch.heads else None,
        showdown=showdown_view(shown) if shown else None,
        pools={stake.seat: thrown(shown, stake) for stake in shown.stakes} if shown else {},
        chances=chances_view(watch) if watch.bids_open else None,
        rounds=watch.rounds,
        cues=tuple(cues(watch)),
        outcome_cues=tuple(outcome_cues(watch)),
        said=tuple(SaidView(said.seat, said.line) for said in watch.said),
        end=EndView(end.ending, end.desires, end.scores, end.winners, why(watch)) if end else None,
        finale=watch.foretold,
        rally=watch.rally,
        cornered=watch.cornered,
    )


def _head(watch: Watch, head: Head) -> HeadView:
    return HeadView(
        seat=head,
        power=POWERS[head].name,
        power_ready=has_power(watch, head),
        psyche=watch.psyche[head],
        ego=watch.ego[head],
        influence=watch.influence[head],
        ready=watch.ready[head],
        bones=dict(watch.bones[head]),
        has_bid=watch.has_bid(head),
        owed=watch.owed.get(head, 0),
    )


def _secrets(watch: Watch, head: Head) -> SecretsView:
    desire, bid = watch.desires[head], watch.sealed.get(head)
    return SecretsView(desire, desire.worth, watch.score_of(head), watch.hand, bid_view(bid) if bid else None)


def chances_view(watch: Watch) -> ChancesView:
    goals = goal_chances(watch)
    claims = claim_chances(watch, watch.showdown.contenders) if watch.phase == "dominate" else {}
    return ChancesView(
        round=round(sum(goals.values()), PLACES),
        goals={goal: round(chance, PLACES) for goal, chance in goals.items()},
        collar={head: round(chance, PLACES) for head, chance in claims.items()},
    )

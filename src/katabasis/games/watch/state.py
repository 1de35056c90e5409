"""A Watch as one seat knows it, or as it truly is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Desire, Finale, Goal, Mission, Order
from katabasis.games.watch.events import Head, Phase, Stake
from katabasis.games.watch.heads import BREATH, CORNERED_WOUND, DYNAMIC, SCENES_AN_ACT, USUAL_HEADS
from katabasis.games.watch.twists import PLAIN, TWISTS, Twist


def twist_of(card: Mission | Finale | None) -> Twist:
    return TWISTS[card.twist] if isinstance(card, Finale) and card.twist else PLAIN


class Opposition(NamedTuple):
    """It has `fixed` hits, and as many more as `dice` roll against `target`."""

    fixed: int
    dice: int = 0
    target: int = 0
    both_count: bool = False

    def need(self, rolled: int = 0, outrolled: int = 0) -> int:
        """The hits that win a round, when its dice have rolled this many, and the lesser side that."""
        return max(self.fixed + rolled - outrolled * self.both_count, 1)


@dataclass(frozen=True)
class Showdown:
    """A round from its reveal onwards. It stays on the table until the next reveal."""

    card: Mission | Finale
    leader: Head
    call: Goal
    stakes: tuple[Stake, ...]
    rally: int = 0
    contest: ev.CollarContested | None = None
    roll: ev.RoundRolled | None = None
    won: ev.RoundWon | None = None
    lost: ev.RoundLost | None = None
    ended: bool = False
    verdict: ev.OrderJudged | None = None

    @property
    def collar(self) -> Head:
        """Whose dice are doubled in this round."""
        return self.contest.holder if self.contest else self.leader

    @property
    def contenders(self) -> tuple[Head, ...]:
        """The leader, then the claimants, in the order that ties favour."""
        return (self.leader, *[stake.seat for stake in self.stakes if stake.dominate])

    def rally_of(self, head: Head) -> int:
        """The first challenger rolls the challenge's extra dice."""
        first = next((stake.seat for stake in self.stakes if stake.goal != self.call), None)
        return self.rally if head == first else 0

    def stake_of(self, head: Head) -> Stake:
        return next(stake for stake in self.stakes if stake.seat == head)


@dataclass(frozen=True)
class Watch:
    heads: tuple[Head, ...] = ()
    narration: str = "shared"
    full_stamina: int = 0
    stamina: int = 0
    psyche: Mapping[Head, int] = field(default_factory=dict)
    ego: Mapping[Head, int] = field(default_factory=dict)
    influence: Mapping[Head, int] = field(default_factory=dict)
    ready: Mapping[Head, int] = field(default_factory=dict)
    bones: Mapping[Head, Mapping[Goal, int]] = field(default_factory=dict)
    powers_used: tuple[Head, ...] = ()
    rally: int = 0
    lost_running: int = 0
    cornered: bool = False

    act: int = 0
    order: Order | None = None
    foretold: Finale | None = None
    piled: tuple[Goal | None, ...] = ()
    """How each scene ended, in order: the piles."""
    introducer: Head = "ena"
    card: Mission | Finale | None = None
    foe_stamina: int = 0

    phase: Phase = "introduce"
    waiting: tuple[Head, ...] = ()
    question: int = 0
    collar: Head = "ena"
    handed: bool = False
    call: Goal = "obey"
    shown: Showdown | None = None
    owed: Mapping[Head, Literal[-1, 1]] = field(default_factory=dict)
    stands: tuple[tuple[Head, Goal, Goal], ...] = ()
    """Each call and challenge so far: who stood for which goal, and against which."""
    said: tuple[ev.Narrated, ...] = ()
    told: tuple[str, ...] = ()
    """The cards' lines that have been read out, which are not read again."""
    split_wounds: int = 0
    wounds: int = 0
    rounds: int = 0
    dominates: int = 0
    end: ev.WatchEnded | None = None

    # Secrets, which only some seats' events fill in.
    deck: ev.DeckStacked | None = None
    hand: tuple[Mission, ...] = ()
    desires: Mapping[Head, Desire] = field(default_factory=dict)
    sealed: Mapping[Head, Stake] = field(default_factory=dict)

    def leftward(self, first: Head) -> tuple[Head, ...]:
        """Every head, going left round the table from this one."""
        place = self.heads.index(first)
        return self.heads[place:] + self.heads[:place]

    def left_of(self, head: Head) -> Head:
        return self.leftward(head)[1]

    @property
    def in_play(self) -> Mission | Finale:
        assert self.card
        return self.card

    @property
    def showdown(self) -> Showdown:
        assert self.shown
        return self.shown

    @property
    def bids_open(self) -> bool:
        """They are revealed, and not yet rolled."""
        return self.phase in ("sight", "dominate", "roll")

    @property
    def called(self) -> Goal | None:
        """The call, from when it is made until the roll."""
        return self.call if self.phase == "bid" or self.bids_open else None

    def has_bid(self, head: Head) -> bool:
        return self.phase == "bid" and head not in self.waiting

    @property
    def card_is_fresh(self) -> bool:
        """No bids have been revealed against it."""
        return self.card is not None and not (self.shown and self.shown.card.id == self.card.id)

    def score_of(self, head: Head) -> int:
        worth = self.desires[head].worth
        return sum(worth[goal] * count for goal, count in self.bones[head].items())

    def other_goal(self, goal: Goal) -> Goal:
        first, second = self.in_play.aims
        return second if goal == first else first

    @property
    def obeyed(self) -> int:
        """The scenes of this act that ended in Obey."""
        return self.piled[SCENES_AN_ACT * (self.act - 1) :].count("obey")

    def target_for(self, card: Mission | Finale) -> int:
        return self.stamina if card.trial and card.trial.score == "stamina" else DYNAMIC

    @property
    def extra_hits(self) -> int:
        """The opposition grows with the dog."""
        return len(self.heads) - USUAL_HEADS

    @property
    def twist(self) -> Twist:
        return twist_of(self.card)

    @property
    def wound(self) -> int:
        """The Stamina that a lost round costs."""
        return CORNERED_WOUND if self.cornered else 1

    def ready_after(self, head: Head, bid: int) -> int:
        breath = BREATH
        if self.twist.dozing:
            breath = self.psyche[head] if bid == 1 else 1
        return min(self.ready[head] - bid + breath, self.psyche[head])

    def opposition_of(self, card: Mission | Finale) -> Opposition:
        if card.foe:
            return Opposition(self.extra_hits, card.foe.psyche, card.foe.dynamic, twist_of(card).both_count)
        assert card.trial
        return Opposition(self.extra_hits + card.trial.hits)

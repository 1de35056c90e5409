"""What one round is worth to one head, in points of its final score."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from katabasis.bots.watch.guesses import guess
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.chances import collar_chances, pool, round_chances
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import FINALE, ORDER_HEALS, POWERS, SCENES_AN_ACT
from katabasis.games.watch.offers import usual_bid
from katabasis.games.watch.state import Opposition, Watch

# What a wound costs at Stamina 1, 2, 3... The last figure holds from there on.
FEAR = (45.0, 20.0, 9.0, 4.0, 2.0)
# How often a head that prefers the other goal is expected to challenge, at Stamina 1, 2, 3...
DARING = (0.1, 0.2, 0.35, 0.5, 0.6)
# At this Stamina or less, a head that can be reasoned with starts no quarrel.
LAST_LEGS = 2
ENVY = 1.0
A_LEAD = 4
A_DIE = 0.12
A_POWER = 0.2
A_THIN_PSYCHE = 0.6
A_POINT = 0.5
AN_INFLUENCE = 0.3
AN_ORDER = 0.6

Pools = dict[tuple[int, int], float]
"""The chance of each pair of pools: for the call, and against it."""


@dataclass(frozen=True)
class Character:
    greedy: bool = True
    """It cares for bones."""
    stubborn: bool = False
    """It always takes the side that it prefers, and Dominates whenever it can."""
    servile: bool = False
    """It always gives Ena the Collar, and never Dominates."""


def _at(stamina: int, figures: tuple[float, ...]) -> float:
    return figures[min(stamina, len(figures)) - 1]


class Outlook:
    """`watch` may be a position that the head only imagines: another card, call or leader."""

    def __init__(self, watch: Watch, me: Head, character: Character) -> None:
        self.watch = watch
        self.me = me
        self.character = character
        self.worth = watch.desires[me].worth
        self.fear = _at(max(watch.stamina - watch.wound + 1, 1), FEAR)
        self.desperate = watch.cornered or watch.stamina <= LAST_LEGS
        self._pools: dict[Head, Pools] = {}

    def favourite(self) -> Goal:
        return max(self.watch.in_play.aims, key=self.worth.__getitem__)

    def value(self, stake: Stake) -> float:
        watch = self.watch
        # Dice and powers that are kept ward off later wounds.
        short = watch.psyche[self.me] - watch.ready_after(self.me, stake.dice)
        value = -self.fear * (A_DIE * short + stake.power * self._power_cost)
        if stake.goal != watch.call:
            value += AN_INFLUENCE * self.character.greedy
        if not stake.dominate:
            return value + self._round(stake, watch.collar)
        kept, seized = collar_chances((watch.ego[watch.collar], watch.ego[self.me]))
        value -= A_POINT * (kept / 2 + watch.ego[self.me] / 10)
        return value + kept * self._round(stake, watch.collar) + seized * self._round(stake, self.me)

    @cached_property
    def _power_cost(self) -> float:
        """A power is fresh again next act, so it is cheaper the less of this one is left."""
        watch = self.watch
        scenes = 0 if watch.act == FINALE else SCENES_AN_ACT - 1 - len(watch.piled) % SCENES_AN_ACT
        rounds = 1.5 * scenes + max(watch.foe_stamina - 1, 0)
        # At Psyche 1 a head holds one die, for as long as it takes to win a point back.
        thin = watch.psyche[self.me] == 2 and (watch.act < FINALE or rounds > 0)
        return A_POWER * (0.5 + min(rounds, 3) / 3) + A_THIN_PSYCHE * thin

    def _round(self, stake: Stake, collar: Head) -> float:
        watch = self.watch
        backing, mine = stake.goal == watch.call, pool(stake, collar)
        with_collar = backing or collar == self.me
        target, opposition = self._obstacle
        ours = theirs = 0.0
        for (backers, challengers), chance in self._rivals(collar).items():
            rallied = challengers + watch.rally if challengers or not backing else 0
            friends, others = (backers, rallied) if backing else (rallied, backers)
            if with_collar:
                won, lost = round_chances(friends + mine, others, target, opposition)
            else:
                lost, won = round_chances(others, friends + mine, target, opposition)
            ours += chance * won
            theirs += chance * lost
        taken = POWERS[self.me].takes(watch.foe_stamina) if stake.power else 1
        greed = self.character.greedy
        other = watch.other_goal(stake.goal)
        win = greed * taken * self._spoils(stake)
        win += self._ending_in(stake.goal, taken) + (taken - 1) * self.fear / 4
        outdone = self._ending_in(other, 1) - greed * self._envy[other]
        points = A_POINT * greed * (2 * ours - 1) * (collar == self.me)
        return ours * win + theirs * outdone - (1 - ours - theirs) * self.fear + points

    def _spoils(self, stake: Stake) -> float:
        worth, envy, prize = self.worth[stake.goal], self._envy[stake.goal], self.watch.twist.prize
        if not prize:
            return worth - envy
        backing = stake.goal == self.watch.call
        # Where bones go to the biggest bid, a guessed head may well bid all that it has.
        fairest = 1.0
        for rival, challenging in self._bids:
            most = rival.dice if self.watch.phase == "sight" else self.watch.ready[rival.seat]
            outbids = ((rival.dice > stake.dice) + (most > stake.dice)) / 2
            fairest *= 1 - outbids * (1 - challenging if backing else challenging)
        return prize * (fairest * worth - envy * (1 - fairest / 2))

    @cached_property
    def _envy(self) -> dict[Goal, float]:
        """Only the highest score wins, so what a goal gives the other heads counts against it."""
        watch = self.watch
        other = watch.other_goal(watch.call)
        gains, threats = {watch.call: 0.0, other: 0.0}, 0.0
        for stake, challenging in self._bids:
            worth = guess(watch, self.me, stake.seat).worth
            score = sum(worth[goal] * count for goal, count in watch.bones[stake.seat].items())
            threat = 2 ** (score / A_LEAD)
            gains[watch.call] += threat * (1 - challenging) * worth[watch.call]
            gains[other] += threat * challenging * worth[other]
            threats += threat
        return {goal: ENVY * gain / threats for goal, gain in gains.items()}

    @cached_property
    def _obstacle(self) -> tuple[int, Opposition]:
        card = self.watch.in_play
        return self.watch.target_for(card), self.watch.opposition_of(card)

    def _ending_in(self, goal: Goal, taken: int) -> float:
        """The last blow of a scene counts toward the Order, and that of the Finale gives more bones."""
        watch = self.watch
        if watch.foe_stamina > taken:
            return 0
        if not watch.order:
            return self.character.greedy * self.worth[goal]
        wanted = watch.order.scenes - watch.obeyed
        left = SCENES_AN_ACT - len(watch.piled) % SCENES_AN_ACT
        if goal != "obey" or not 0 < wanted <= left:
            return 0
        healed = min(ORDER_HEALS, watch.full_stamina - watch.stamina + 0.5)
        return AN_ORDER * self.fear * healed * wanted / left

    def _rivals(self, collar: Head) -> Pools:
        if collar not in self._pools:
            pools: Pools = {(0, 0): 1.0}
            for stake, challenging in self._bids:
                dice, before, pools = pool(stake, collar), pools, defaultdict(float)
                for (backers, challengers), chance in before.items():
                    if challenging < 1:
                        pools[backers + dice, challengers] += chance * (1 - challenging)
                    if challenging:
                        pools[backers, challengers + dice] += chance * challenging
            self._pools[collar] = pools
        return self._pools[collar]

    @cached_property
    def _bids(self) -> list[tuple[Stake, float]]:
        """Each other head's bid, seen or guessed, with the chance that it is a challenge."""
        watch, me = self.watch, self.me
        if watch.phase == "sight":
            return [(one, float(one.goal != watch.call)) for one in watch.showdown.stakes if one.seat != me]
        other, daring = watch.other_goal(watch.call), _at(1 if self.desperate else watch.stamina, DARING)
        return [
            (Stake(head, watch.call, watch.ready[head]), 0.0)
            if head == watch.collar
            else (
                Stake(head, watch.call, usual_bid(watch, head)),
                daring * guess(watch, me, head).prefers(other, watch.call),
            )
            for head in watch.heads
            if head != me
        ]

"""The dice of a round: the struggle for the Collar, and the roll."""

from typing import Literal

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus.rules.rolls import successes
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Finale, Goal
from katabasis.games.watch.chances import thrown
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import POWERS
from katabasis.games.watch.rules import narration
from katabasis.games.watch.rules.points import settle
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text import labels
from katabasis.odds.rolls import MIND

rules = Rules[Watch]()


def _throw(ruling: Ruling[Watch], head: Head, count: int, target: int, goal: Goal | None) -> ev.Throw:
    why = labels.own_roll(head, count, target, goal)
    faces = ruling.dice.roll(count, 10, who=head, why=why, audience=EVERYONE)
    return ev.Throw(head, faces, successes(faces, target))


@rules.add
def dominate(ruling: Ruling[Watch], head: Head, move: moves.Dominate) -> None:
    watch = ruling.state
    throws = tuple(_throw(ruling, one, watch.ego[one], MIND, None) for one in watch.showdown.contenders)
    best = max(throws, key=lambda throw: throw.hits)
    ego = {
        throw.seat: max(watch.ego[throw.seat] - cost, 1)
        for throw in throws[1:]
        if (cost := (throw.hits < best.hits) + throw.faces.count(10))
    }
    ruling.tell(EVERYONE, ev.CollarContested(throws, best.seat, ego))
    ruling.tell(EVERYONE, ev.Asked("roll", best.seat))


@rules.add
def roll(ruling: Ruling[Watch], head: Head, move: moves.Roll) -> None:
    watch = ruling.state
    card, target = watch.in_play, watch.target_for(watch.in_play)
    throws, hits = [], dict[Goal, int]()
    for stake in watch.showdown.stakes:
        throws.append(_throw(ruling, stake.seat, thrown(watch.showdown, stake), target, stake.goal))
        hits[stake.goal] = hits.get(stake.goal, 0) + throws[-1].hits
    collared = watch.showdown.stake_of(head).goal
    goal = max(hits, key=lambda side: (hits[side], side != collared))
    opposition = watch.opposition_of(card)
    why = labels.foes_roll(card.foe) if card.foe else ""
    faces = ruling.dice.roll(opposition.dice, 10, who=watch.left_of(head), why=why, audience=EVERYONE)
    rival_hits = hits.get(watch.other_goal(goal))
    need = opposition.need(successes(faces, opposition.target), rival_hits or 0)
    ruling.tell(EVERYONE, ev.RoundRolled(tuple(throws), target, goal, hits[goal], rival_hits, faces, need))
    ruling.tell(EVERYONE, (_victory if hits[goal] >= need else _loss)(ruling.state, goal))
    settle(ruling)


def _loss(watch: Watch, goal: Goal) -> ev.RoundLost:
    card, tellers = watch.in_play, narration.tellers(watch, goal, watch.collar, won=False)
    telling = narration.unheard(watch, card.loss, *(card.later_losses if isinstance(card, Finale) else ()))
    return ev.RoundLost(max(watch.stamina - watch.wound, 0), watch.collar, tellers, telling, watch.rounds)


def _victory(watch: Watch, goal: Goal) -> ev.RoundWon:
    side = {stake.seat: stake for stake in watch.showdown.stakes if stake.goal == goal}
    powers = [POWERS[head] for head, stake in side.items() if stake.power]
    taken = max((power.takes(watch.foe_stamina) for power in powers), default=1)
    holder = watch.collar
    owed: dict[Head, Literal[-1, 1]] = {}
    if holder not in side:
        owed[holder] = -1
        holder = max(
            (head for head in watch.leftward(holder) if head in side), key=lambda one: side[one].dice
        )
    owed[holder] = 1
    left = max(watch.foe_stamina - taken, 0)
    if prize := watch.twist.prize:
        most = max(stake.dice for stake in side.values())
        side, taken = {head: stake for head, stake in side.items() if stake.dice == most}, taken * prize
    bones = {head: watch.bones[head][goal] + taken for head in side}
    tellers = narration.tellers(watch, goal, holder, won=True)
    # A card tells only how its scene ends.
    telling = "" if left else narration.unheard(watch, watch.in_play.aims[goal].win)
    return ev.RoundWon(goal, left, taken, bones, holder, owed, tellers, telling, watch.rounds)

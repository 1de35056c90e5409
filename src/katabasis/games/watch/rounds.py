"""One round: call, bid, Dominate, roll, points and breath."""

from typing import Literal

from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.cerberus.rules.rolls import successes
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves, narration
from katabasis.games.watch.acts import end_scene, end_watch
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.chances import pool
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import BREATH, FINALE, HIGHEST_SCORE, POWER
from katabasis.games.watch.state import Watch
from katabasis.odds.rolls import MIND


def hand_over(ruling: Ruling[Watch], head: Head, move: moves.HandOver) -> None:
    ruling.tell(EVERYONE, ev.CollarHanded(head, move.to))


def call(ruling: Ruling[Watch], head: Head, move: moves.Call) -> None:
    ruling.tell(EVERYONE, ev.GoalCalled(head, move.goal, ruling.state.in_play.aims[move.goal].plan))


def bid(ruling: Ruling[Watch], head: Head, move: moves.Bid) -> None:
    watch = ruling.state
    stake = Stake(head, move.goal, move.dice, move.power, move.dominate)
    if watch.waiting != (head,):
        ruling.tell(only(head), ev.BidSealed(stake))
        ruling.tell(EVERYONE, ev.HeadBid(head, head not in watch.waiting))
        return
    stakes = tuple([stake if one == head else watch.sealed[one] for one in watch.leftward(watch.collar)])
    paid = {one.seat: watch.psyche[one.seat] - 1 for one in stakes if one.power}
    ruling.tell(EVERYONE, ev.BidsRevealed(watch.call, stakes, paid))
    _after_sight(ruling, watch, stakes, 0)


def foresee(ruling: Ruling[Watch], head: Head, move: moves.Foresee) -> None:
    watch = ruling.state
    place = watch.leftward(watch.collar).index(head)
    before = watch.showdown.stakes[place]
    stake = replace(before, goal=move.goal, dice=move.dice)
    ruling.tell(EVERYONE, ev.SightUsed(stake, stake != before))
    _after_sight(ruling, watch, ruling.state.showdown.stakes, place + 1)


def _after_sight(ruling: Ruling[Watch], watch: Watch, stakes: tuple[Stake, ...], settled: int) -> None:
    """`stakes` go leftward from the leader, and the first `settled` of them can no longer change."""
    for stake in stakes[settled:]:
        if stake.power and POWER[stake.seat] == "sight" and not stake.dominate:
            ruling.tell(EVERYONE, ev.Asked("sight", stake.seat))
            return
    if influence := {one.seat: watch.influence[one.seat] + 1 for one in stakes if one.goal != watch.call}:
        plan = watch.in_play.aims[watch.other_goal(watch.call)].plan
        ruling.tell(EVERYONE, ev.ChallengesMade(influence, plan))
    claimant = next((stake.seat for stake in stakes if stake.dominate), None)
    ruling.tell(EVERYONE, ev.Asked("dominate", claimant) if claimant else ev.Asked("roll", watch.collar))


def _throw(ruling: Ruling[Watch], head: Head, count: int, target: int, what: str) -> ev.Throw:
    why = f"{head.title()}’s {count} {'die' if count == 1 else 'dice'} {what}, against {target}"
    faces = ruling.dice.roll(count, 10, who=head, why=why, audience=EVERYONE)
    return ev.Throw(head, faces, successes(faces, target))


def contenders(watch: Watch) -> tuple[Head, ...]:
    """The leader, then the claimants, in the order that ties favour."""
    shown = watch.showdown
    return (shown.leader, *[stake.seat for stake in shown.stakes if stake.dominate])


def dominate(ruling: Ruling[Watch], head: Head, move: moves.Dominate) -> None:
    watch = ruling.state
    throws = tuple(_throw(ruling, one, watch.ego[one], MIND, "of Ego") for one in contenders(watch))
    best = max(throws, key=lambda throw: throw.hits)
    ego = {
        throw.seat: max(watch.ego[throw.seat] - cost, 1)
        for throw in throws[1:]
        if (cost := (throw.hits < best.hits) + throw.faces.count(10))
    }
    ruling.tell(EVERYONE, ev.CollarContested(throws, best.seat, ego))
    ruling.tell(EVERYONE, ev.Asked("roll", best.seat))


def roll(ruling: Ruling[Watch], head: Head, move: moves.Roll) -> None:
    watch = ruling.state
    card, target = watch.in_play, watch.target_for(watch.in_play)
    throws, hits = [], dict[Goal, int]()
    for stake in watch.showdown.stakes:
        throws.append(_throw(ruling, stake.seat, pool(stake, head), target, f"for {stake.goal.title()}"))
        hits[stake.goal] = hits.get(stake.goal, 0) + throws[-1].hits
    collared = next(stake.goal for stake in watch.showdown.stakes if stake.seat == head)
    goal = max(hits, key=lambda side: (hits[side], side != collared))
    opposition = watch.opposition_of(card)
    why = f"{card.foe.name}: {opposition.dice} dice against {opposition.target}" if card.foe else ""
    faces = ruling.dice.roll(opposition.dice, 10, who=watch.left_of(head), why=why, audience=EVERYONE)
    need = max(opposition.fixed + successes(faces, opposition.target), 1)
    rival_hits = hits.get(watch.other_goal(goal))
    ruling.tell(EVERYONE, ev.RoundRolled(tuple(throws), target, goal, hits[goal], rival_hits, faces, need))
    if hits[goal] >= need:
        ruling.tell(EVERYONE, _victory(watch, goal))
    else:
        tellers = narration.tellers(watch, goal, head, won=False)
        ruling.tell(EVERYONE, ev.RoundLost(watch.stamina - 1, head, tellers, narration.loss_line(card)))
    _settle(ruling)


def _victory(watch: Watch, goal: Goal) -> ev.RoundWon:
    side = {stake.seat: stake for stake in watch.showdown.stakes if stake.goal == goal}
    terror = any(stake.power and POWER[head] == "terror" for head, stake in side.items())
    taken = 2 if terror and watch.foe_stamina >= 2 else 1
    holder = watch.collar
    owed: dict[Head, Literal[-1, 1]] = {}
    if holder not in side:
        owed[holder] = -1
        holder = max(
            (head for head in watch.leftward(holder) if head in side), key=lambda one: side[one].dice
        )
    owed[holder] = 1
    bones = {head: watch.bones[head][goal] + taken for head in side}
    left = max(watch.foe_stamina - taken, 0)
    tellers = narration.tellers(watch, goal, holder, won=True)
    return ev.RoundWon(goal, left, taken, bones, holder, owed, tellers, narration.win_line(watch, goal, left))


def take_point(ruling: Ruling[Watch], head: Head, move: moves.TakePoint) -> None:
    ruling.tell(EVERYONE, _point(ruling.state, head, move.score))
    _breathe(ruling)


def _point(watch: Watch, head: Head, score: Literal["psyche", "ego"]) -> ev.PointTaken:
    value = (watch.ego if score == "ego" else watch.psyche)[head]
    change = watch.owed[head]
    if not 1 <= value + change <= HIGHEST_SCORE:
        return ev.PointTaken(head, score, 0, value)
    return ev.PointTaken(head, score, change, value + change)


def _settle(ruling: Ruling[Watch]) -> None:
    watch = ruling.state
    if not watch.stamina:
        end_watch(ruling, "defeat")
        return
    last_round = watch.act == FINALE and not watch.foe_stamina
    for head, change in watch.owed.items():
        psyche, ego = _point(watch, head, "psyche"), _point(watch, head, "ego")
        if not (psyche.change and ego.change):
            ruling.tell(EVERYONE, ego if ego.change else psyche)
        elif last_round:
            # Only Ego still counts, as a tie-break, so there is nothing to ask.
            ruling.tell(EVERYONE, ego if change > 0 else psyche)
    _breathe(ruling)


def _breathe(ruling: Ruling[Watch]) -> None:
    watch = ruling.state
    if watch.owed:
        return
    shown = watch.showdown
    ready = {
        stake.seat: min(watch.ready[stake.seat] - stake.dice + BREATH, watch.psyche[stake.seat])
        for stake in shown.stakes
    }
    ruling.tell(EVERYONE, ev.Breathed(ready))
    if not watch.foe_stamina:
        end_scene(ruling, shown.won.goal if shown.won else None)

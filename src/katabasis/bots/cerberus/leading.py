"""Who should lead a roll, what to do with it, and where the point goes."""

from katabasis.bots import Question
from katabasis.bots.cerberus.character import Character, humans_pick
from katabasis.engine.moves import Move
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import FIRST_SCORE, Head, Play
from katabasis.games.cerberus.rules.advice import TYPICAL_FOE
from katabasis.games.cerberus.rules.plays import chance_of, is_bid, plays_for
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.rules.scores import READIED
from katabasis.games.cerberus.state import State
from katabasis.odds.combat import foe_after
from katabasis.odds.powers import effect_of

POWER_COST = 0.3
"""A power gives up a point of growth, so it must add this much to a roll's worth."""
GROWTH = 0.2
ENOUGH_PSYCHE = 6


def pick(q: Question, me: Character) -> Move:
    s: State = q.known
    ballot = s.ballot
    wanted = _wanted(q, me)
    passed_over = wanted != q.seat or humans_pick(q) not in (None, q.seat)
    if passed_over and wants_to_dominate(q, me):
        return m.Dominate()
    if me.leads == "self" and q.seat in ballot.among:
        return m.Dominate() if wants_to_dominate(q, me) else m.Pick(q.seat)
    return m.Pick(wanted)


def _wanted(q: Question, me: Character) -> str:
    s: State = q.known
    among = s.ballot.among
    if s.ballot.leader:
        return s.ballot.leader
    if me.loyal and (backed := humans_pick(q)):
        # At a quarrel the bots want a turn of their own.
        bots = tuple(head for head in among if head not in q.humans)
        if not (s.trial and s.trial.quarrel and bots) or s.played or backed in bots:
            return backed
        return max(bots, key=lambda head: (s.heads[head].ego, _claim(s, s.heads[head])))
    if me.leads == "turns":
        return among[s.trials % len(among)]
    if me.leads == "first":
        return among[0]
    # Starting the list at a new head each time shares out the lead among equals.
    turn = s.trials % len(among)
    return max(among[turn:] + among[:turn], key=lambda head: _claim(s, s.heads[head]))


def _claim(s: State, head: Head) -> float:
    """Leading is how a head grows, so the best fighter has a claim beyond this roll."""
    growth = 0 if is_bid(s) else GROWTH
    effect = effect_of(head.power)
    hits_harder = bool(effect.reach and effect.dice and effect.wounds)
    return best_play(s, head)[0] + growth * (head.psyche + hits_harder)


def wants_to_dominate(q: Question, me: Character, option: int | None = None) -> bool:
    s: State = q.known
    if me.pride == "none" or not any(offer.move == m.Dominate(option) for offer in q.offers):
        return False
    if me.pride == "all":
        return True
    question = s.choice or s.trial
    if not q.humans.isdisjoint(s.heads) and not (question and question.quarrel):
        return False
    return not s.ballot.challengers and q.rng.random() < (0.05 if s.challenges else 0.8)


def roll(q: Question, me: Character) -> Move:
    s: State = q.known
    play = best_play(s, s.heads[q.seat])[1]
    return m.Roll(play.power, play.foes)


def attacks(s: State, head: Head) -> list[Play]:
    return [
        play
        for play in plays_for(s, head)
        if not play.fleeing and all(s.foes[key].standing == "fighting" for key in play.foes)
    ]


def best_play(s: State, head: Head) -> tuple[float, Play]:
    return max(((_worth(s, head, play), play) for play in attacks(s, head)), key=lambda rated: rated[0])


def _worth(s: State, head: Head, play: Play) -> float:
    chance = chance_of(s, head, play, TYPICAL_FOE) or 0.0
    return chance * payoff(s, play) - (_power_cost(s, head) if play.power else 0)


def payoff(s: State, play: Play) -> float:
    """What winning with this play is worth, where a plain win is 1."""
    left = [s.foes[key].stamina or TYPICAL_FOE.stamina for key in play.foes]
    effect = effect_of(play.power)
    blows: float = sum([stamina - foe_after(effect, stamina) for stamina in left]) or 1
    if effect.heals and s.stamina < s.full:
        blows += 2 * effect.heals * (s.full - s.stamina) / s.full
    return 1 + (blows - 1) / 2


def _power_cost(s: State, head: Head) -> float:
    if is_bid(s) and head.psyche > READIED:
        # A bidder has little use for more Psyche than the dice that it readies.
        return POWER_COST / 10
    return POWER_COST * (0.3 if s.stamina <= 2 else 1)


def point(q: Question, me: Character) -> Move:
    s: State = q.known
    assert s.owed
    head = s.heads[q.seat]
    saving = _is_saving_ego(q, me, head)
    if s.owed.gain:
        return m.MovePoint("ego" if saving and head.ego < EGO_TO_DOMINATE else "psyche")
    return m.MovePoint("psyche" if saving and head.ego > FIRST_SCORE and head.psyche > 2 else "ego")


def _is_saving_ego(q: Question, me: Character, head: Head) -> bool:
    """Until someone has tried to Dominate, a head buys Ego if the body can do without its Psyche."""
    s: State = q.known
    if me.pride == "none" or s.alone or not head.can_pay:
        return False
    if me.pride == "all":
        return True
    if s.control == "contested" or s.challenges:
        return False
    overshadowed = any(other.psyche > head.psyche or other.id in q.humans for other in s.heads.values())
    return overshadowed or head.psyche >= ENOUGH_PSYCHE


def bid(q: Question, me: Character) -> Move:
    s: State = q.known
    head = s.heads[q.seat]
    rival = me.bids_against and s.ballot.leader != q.seat
    return m.Bid(True, head.in_hand, f"Do it {head.name}’s way") if rival else m.Bid(False, head.in_hand)


def choose_power(q: Question, me: Character) -> Move:
    s: State = q.known
    taken = [head.power for head in s.heads.values()]
    return m.ChoosePower(min(s.heads[q.seat].powers, key=taken.count))

"""Who should lead a roll, whether to pull against it, and where the point goes."""

from typing import NamedTuple

from katabasis.bots import Question
from katabasis.bots.cerberus.leading import attacks, payoff
from katabasis.bots.cerberus.rivals import haggling, saga
from katabasis.bots.cerberus.rivals.habits import Habits
from katabasis.bots.cerberus.rivals.reasons import Answer, Reason
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import FIRST_SCORE, Head, Play
from katabasis.games.cerberus.rivals.haggling import has_the_last_word
from katabasis.games.cerberus.rivals.pulls import may_pull
from katabasis.games.cerberus.rules.advice import TYPICAL_FOE
from katabasis.games.cerberus.rules.plays import chance_of, edge_for
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.rules.scores import highest_psyche
from katabasis.games.cerberus.state import State

# In chances of winning the roll.
FOR_A_TURN_MISSED = 0.04
FOR_A_PERSON_WAITING = 0.1
"""For each turn missed, even in danger: a person came to play."""
FOR_A_BACKER = 0.04
FOR_A_TREAT = 0.25
FOR_A_GRUDGE = 0.25
FOR_ENVY = 0.1

LOW_STAMINA = 2
HARD = 0.4


class Prospect(NamedTuple):
    worth: float
    chance: float
    play: Play


def prospect(s: State, head: Head, me: Habits) -> Prospect:
    """A head that has no room to grow gets its power back with the point that it wins."""
    cheap = s.stamina <= LOW_STAMINA or head.psyche >= highest_psyche(s, head.id)
    price = me.power_price * (0.4 if cheap else 1)
    rated = []
    for play in attacks(s, head):
        chance = chance_of(s, head, play, TYPICAL_FOE) or 0.0
        rated.append(Prospect(chance * payoff(s, play) - price * bool(play.power), chance, play))
    return max(rated, key=lambda one: one.worth)


def roll(q: Question, me: Habits) -> Answer:
    _, chance, play = prospect(q.known, q.known.heads[q.seat], me)
    return saga.keepsake_for(q, chance) or Answer(m.Roll(play.power, play.foes))


def pick(q: Question, me: Habits) -> Answer:
    s: State = q.known
    prospects = {key: prospect(s, s.heads[key], me) for key in s.ballot.among}
    if has_the_last_word(s, q.seat):
        return _last_word(q, me, prospects)
    wanted, why, about = _wanted(q, me, prospects)
    if wanted != q.seat and _would_seize(q, me, prospects):
        return Answer(m.Dominate(), "seize")
    pull = _pulls(q, me, wanted, prospects[wanted].play) if may_pull(s, q.seat) else None
    return Answer(m.Pick(wanted, pull), why, s.heads[about].name)


def _wanted(q: Question, me: Habits, prospects: dict[str, Prospect]) -> tuple[str, Reason | None, str]:
    """Whom it backs, why, and the head that the reason is about."""
    s: State = q.known
    turn = s.trials % len(prospects)
    # Starting the list at a new head each time shares out the lead among equals.
    among = s.ballot.among[turn:] + s.ballot.among[:turn]
    if me.backs == "self" and q.seat in among:
        return q.seat, "me", q.seat
    if me.backs in ("turns", "first"):
        wanted = among[0] if me.backs == "turns" else s.ballot.among[0]
        return wanted, None, wanted
    claims = _claims(q, me, prospects)
    wanted = max(among, key=lambda key: prospects[key].worth + sum(claims[key].values()))
    if bribes := haggling.bribes_to(s, q.seat):
        return (
            wanted,
            "bought" if wanted in bribes else "not bought",
            bribes.get(wanted) or next(iter(bribes.values())),
        )
    ablest = max(among, key=lambda key: (prospects[key].worth, key == wanted))
    if wanted == ablest:
        return wanted, "me" if wanted == q.seat else "edge" if edge_for(s, wanted) > 0 else "best", wanted
    why = max(claims[wanted], key=lambda why: claims[wanted][why] - claims[ablest][why])
    if why in ("grudge", "envy"):
        return wanted, why if ablest != q.seat else "turn", ablest if ablest != q.seat else wanted
    return wanted, "my turn" if wanted == q.seat else why, wanted


def _claims(q: Question, me: Habits, prospects: dict[str, Prospect]) -> dict[str, dict[Reason, float]]:
    """What speaks for each head apart from its chance. In danger, little else counts."""
    s: State = q.known
    calm = 0.3 if _in_danger(s, prospects) else 1
    weakest = min(head.psyche for head in s.heads.values())
    leads = {key: s.leads(key) for key in s.heads}
    backed = [pick for head, pick in s.ballot.picks.items() if head in q.humans]
    bribes = haggling.bribes_to(s, q.seat)
    claims: dict[str, dict[Reason, float]] = {}
    for key, one in prospects.items():
        psyche, other = s.heads[key].psyche, key != q.seat
        growth = (psyche < highest_psyche(s, key)) + (psyche == weakest)
        missed = -haggling.ahead(leads, key)
        waiting = FOR_A_PERSON_WAITING * max(missed, 0) * (key in q.humans)
        claims[key] = {
            "grow": calm * me.nurture * growth * one.chance,
            "turn": calm * FOR_A_TURN_MISSED * missed + waiting + (0 if other else me.vanity),
            "agree": FOR_A_BACKER * backed.count(key),
            "grudge": -me.memory * FOR_A_GRUDGE * haggling.grudge(s, key) * other,
            "envy": -me.memory * FOR_ENVY * haggling.envy(s, key) * other,
            "bought": calm * me.price * FOR_A_TREAT * (key in bribes),
        }
    return claims


def _in_danger(s: State, prospects: dict[str, Prospect]) -> bool:
    fighting_for_life = bool(s.foes) and s.stamina <= LOW_STAMINA
    return fighting_for_life or max(one.chance for one in prospects.values()) < HARD


def _pulls(q: Question, me: Habits, leader: str, play: Play) -> bool:
    s: State = q.known
    if s.heads[q.seat].ego >= me.pulls_below or haggling.ahead(s.rivalry.pulls, q.seat) >= me.pulls_ahead:
        return False
    head = s.heads[leader]
    hobbled = replace(head, psyche=max(1, head.psyche - 1))
    return (chance_of(s, hobbled, play, TYPICAL_FOE) or 0) >= me.pulls_above and q.rng.random() < me.pull_rate


def _would_seize(q: Question, me: Habits, prospects: dict[str, Prospect]) -> bool:
    s: State = q.known
    if s.heads[q.seat].ego < me.seizes_from or not haggling.may_dominate(q):
        return False
    best = max(one.chance for one in prospects.values())
    return me.backs == "self" or (not s.ballot.challengers and prospects[q.seat].chance >= best - FOR_A_TREAT)


def _last_word(q: Question, me: Habits, prospects: dict[str, Prospect]) -> Answer:
    s: State = q.known
    mine = s.ballot.picks[q.seat]
    if haggling.winning(s) == [mine]:
        return Answer(m.Settle())
    if mine == q.seat and _would_seize(q, me, prospects):
        return Answer(m.Dominate(), "seize")
    # A win pays the treat back, and a fight may pay it several times.
    wins = sum((foe.stamina or TYPICAL_FOE.stamina) for foe in s.fighting) or 1
    worth = (1 + wins) * prospects[mine].chance if mine == q.seat else 0
    if worth >= me.bribes_for and not s.ballot.bribes and (taker := haggling.worth_bribing(q)):
        return Answer(m.Bribe(taker), "bribe", s.heads[taker].name)
    return Answer(m.Settle(), "yield")


def point(q: Question, me: Habits) -> Answer:
    s: State = q.known
    assert s.owed
    head = s.heads[q.seat]
    if s.owed.gain:
        buying = me.buys_ego_from <= head.ego < EGO_TO_DOMINATE and head.can_pay
        return Answer(m.MovePoint("ego" if buying else "psyche"))
    spare = head.psyche >= (FIRST_SCORE if me.backs == "self" else highest_psyche(s, head.id))
    return Answer(m.MovePoint("psyche" if spare and head.ego >= me.guards_ego_from else "ego"))

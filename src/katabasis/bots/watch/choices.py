"""A bot's answer to each question of a Watch."""

from collections.abc import Iterator

from katabasis.bots import Question
from katabasis.bots.watch.guesses import guess
from katabasis.bots.watch.outlook import Outlook
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move
from katabasis.games.watch import moves
from katabasis.games.watch.cards import Goal, Mission
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.heads import DOMINATING_EGO, FINALE
from katabasis.games.watch.offers import has_power, may_dominate, sides_open
from katabasis.games.watch.state import Watch, twist_of

ENOUGH_PSYCHE = 3


def at_random(question: Question) -> Move:
    rng = question.rng
    offer = rng.choice(question.offers)
    return offer.fill(
        {
            blank.name: rng.randint(blank.low, blank.high) if blank.kind == "number" else rng.random() < 0.5
            for blank in offer.blanks
        }
    )


def _sides(outlook: Outlook) -> tuple[Goal, ...]:
    watch, me = outlook.watch, outlook.me
    sides = sides_open(watch, me)
    if outlook.character.stubborn:
        return (outlook.favourite(),) if len(sides) > 1 else sides
    # With Sight it may find the dog split already, and join whichever side does more good.
    seen = watch.showdown.stakes if watch.phase == "sight" else ()
    split = any(stake.goal != watch.call and stake.seat != me for stake in seen)
    return (watch.call,) if outlook.desperate and not split else sides


def _stakes(outlook: Outlook) -> Iterator[Stake]:
    watch, me, character = outlook.watch, outlook.me, outlook.character
    for goal in _sides(outlook):
        claims = [False]
        if goal != watch.call and may_dominate(watch, me) and not character.servile:
            claims = [True] if character.stubborn else [False, True]
        for dice in range(1, watch.ready[me] + 1):
            for power in (False, True)[: 1 + has_power(watch, me)]:
                yield from (Stake(me, goal, dice, power, claim) for claim in claims)


def bid(question: Question, outlook: Outlook) -> Move:
    stake = max(_stakes(outlook), key=outlook.value)
    return moves.Bid(stake.goal, stake.dice, stake.power, stake.dominate)


def foresee(question: Question, outlook: Outlook) -> Move:
    me = outlook.me
    counts = range(1, outlook.watch.ready[me] + 1)
    stake = max(
        (Stake(me, goal, dice, True) for goal in _sides(outlook) for dice in counts), key=outlook.value
    )
    return moves.Foresee(stake.goal, stake.dice)


def _if_called(outlook: Outlook, watch: Watch, leader: Head, goal: Goal) -> float:
    imagined = Outlook(replace(watch, collar=leader, call=goal), outlook.me, outlook.character)
    return max(map(imagined.value, _stakes(imagined)))


def _calls(outlook: Outlook, watch: Watch) -> dict[Move, float]:
    goals = list(watch.in_play.aims)
    if outlook.character.stubborn:
        goals = [max(goals, key=outlook.worth.__getitem__)]
    return {moves.Call(goal): _if_called(outlook, watch, outlook.me, goal) for goal in goals}


def _if_handed(outlook: Outlook, to: Head) -> float:
    watch = outlook.watch
    first, second = watch.in_play.aims
    chance = guess(watch, outlook.me, to).prefers(first, second)
    return chance * _if_called(outlook, watch, to, first) + (1 - chance) * _if_called(
        outlook, watch, to, second
    )


def call(question: Question, outlook: Outlook) -> Move:
    watch, me, character = outlook.watch, outlook.me, outlook.character
    if character.servile and not watch.handed and me != watch.heads[0]:
        return moves.HandOver(watch.heads[0])
    values = _calls(outlook, watch)
    freshest = max(watch.leftward(me), key=watch.ready.__getitem__)
    if freshest != me and not (watch.handed or character.stubborn or character.servile):
        values[moves.HandOver(freshest)] = _if_handed(outlook, freshest)
    return max(values, key=values.__getitem__)


def introduce(question: Question, outlook: Outlook) -> Move:
    def promise(mission: Mission) -> float:
        rounds = mission.foe.stamina if mission.foe else 0
        watch = replace(outlook.watch, card=mission, foe_stamina=rounds)
        return max(_calls(outlook, watch).values()) * max(rounds, 1)

    return moves.PlayMission(max(outlook.watch.hand, key=promise).id)


def take_point(question: Question, outlook: Outlook) -> Move:
    watch, me, character = outlook.watch, outlook.me, outlook.character
    psyche, ego = watch.psyche[me], watch.ego[me]
    proud = character.greedy and not character.servile
    # Late in the night, it prepares for a Finale in which dice count for more.
    twist = twist_of(watch.foretold)
    enough = ENOUGH_PSYCHE + (watch.act >= FINALE - 1 and (twist.dozing or twist.prize > 0))
    if watch.owed[me] > 0:
        wants_ego = proud and (character.stubborn or psyche >= enough) and ego <= DOMINATING_EGO
        return moves.TakePoint("ego" if wants_ego else "psyche")
    keeps_ego = proud and psyche > enough
    return moves.TakePoint("psyche" if keeps_ego else "ego")


def choose_ending(question: Question, outlook: Outlook) -> Move:
    return moves.ChooseEnding("spare" if outlook.worth["spare"] > outlook.worth["devour"] else "devour")

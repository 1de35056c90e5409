"""What a bot votes for. It has not read the story, so it goes by temper, curiosity and the clues."""

from katabasis.bots import Question
from katabasis.bots.cerberus.character import Character, humans_pick
from katabasis.bots.cerberus.leading import wants_to_dominate
from katabasis.engine.moves import Move
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.rules.plays import chance_of_option, is_usable
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.mystery import fits
from katabasis.odds.powers import effect_of

Options = dict[int, Option]

WORTH_A_TRY = 0.45
PATIENCE = 2


def vote(q: Question, me: Character) -> Move:
    s: State = q.known
    assert s.choice
    options = {n: option for n, option in enumerate(s.choice.options, 1) if is_usable(s, option)}
    number = _wanted(q, me, options)
    option = options[number]
    opposed = any(s.ballot.picks.get(head) != str(number) for head in s.heads if head != q.seat)
    quarrelling = option.temper == s.heads[q.seat].temper and not (me.loyal and humans_pick(q) == str(number))
    if opposed and quarrelling and wants_to_dominate(q, me, number):
        return m.Dominate(number)
    listeners = me.loyal and not s.alone and not q.humans.isdisjoint(s.heads)
    return m.Vote(number, aloud=listeners and is_reading(option) and option.head == q.seat)


def _wanted(q: Question, me: Character, options: Options) -> int:
    s: State = q.known
    assert s.choice
    backed = humans_pick(q) if me.loyal else None
    fresh = _least_tried(s, worth_trying(s, options))
    temper = s.heads[q.seat].temper if me.tempted else None
    tempting = [n for n, option in fresh.items() if temper and option.temper == temper]
    if backed and (not (s.choice.quarrel and tempting) or is_reading(options[int(backed)])):
        return int(backed)
    if s.choice.kind in ("act", "power"):
        return 1 if 1 in options else 2
    if not backed and (reading := next_reading(s, options)):
        return reading
    if tempting:
        return q.rng.choice(tempting)
    # It follows a head that had no more reason than itself, but not one that was merely tempted.
    for head, pick in s.ballot.picks.items():
        if int(pick) in fresh and (not me.tempted or fresh[int(pick)].temper != s.heads[head].temper):
            return int(pick)
    return q.rng.choice(list(fresh))


def is_reading(option: Option) -> bool:
    return effect_of(option.power).reads


def times_taken(s: State, option: Option) -> int:
    return s.chosen.get((s.title, option.gist), 0)


def _is_promising(s: State, option: Option) -> bool:
    return (chance_of_option(s, option) or 1) >= WORTH_A_TRY


def next_reading(s: State, options: Options) -> int | None:
    for number, option in options.items():
        if is_reading(option) and not times_taken(s, option) and _is_promising(s, option):
            return number
    return None


def worth_trying(s: State, options: Options) -> Options:
    ways = {n: one for n, one in options.items() if not is_reading(one) and _is_promising(s, one)}
    if not any(option.accuses for option in ways.values()):
        return ways
    suspected = {suspect.id for suspect in s.suspects if fits(suspect, s.clues)}
    charges = {n: option for n, option in ways.items() if option.accuses in suspected}
    others = {n: option for n, option in ways.items() if not option.accuses}
    unsure = len(suspected) > 1 and any(times_taken(s, option) < PATIENCE for option in others.values())
    return (others if unsure else charges) or others or ways


def _least_tried(s: State, options: Options) -> Options:
    fewest = min(times_taken(s, option) for option in options.values())
    return {n: option for n, option in options.items() if times_taken(s, option) == fewest}

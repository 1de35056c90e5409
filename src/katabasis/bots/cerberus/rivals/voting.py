"""What a bot votes for, and what it does when it is about to lose the vote."""

from katabasis.bots import Question
from katabasis.bots.cerberus.rivals import haggling, saga
from katabasis.bots.cerberus.rivals.habits import Habits
from katabasis.bots.cerberus.rivals.reasons import Answer, Reason
from katabasis.bots.cerberus.voting import (
    PATIENCE,
    Options,
    is_reading,
    next_reading,
    times_taken,
    worth_trying,
)
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.rivals.haggling import has_the_last_word
from katabasis.games.cerberus.rivals.marks import marks_for, unshared
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, FOR_A_WIN, Mark
from katabasis.games.cerberus.rules.plays import chance_of_option, is_usable
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import inklings_of

# In treats.
FOR_A_WISH = 3
"""One option seldom settles a Wish, so it is worth less than the Wish pays."""
FOR_ITS_TEMPER = 0.3
FOR_A_BACKER = 0.2
FOR_A_SNUB = 0.7
FOR_A_SURE_ROLL = 3
WHIM = 0.4
USUAL_CHANCE = 0.7

Merits = dict[Reason, float]


def vote(q: Question, me: Habits) -> Answer:
    s: State = q.known
    assert s.choice
    options = {n: option for n, option in enumerate(s.choice.options, 1) if is_usable(s, option)}
    marks = dict(enumerate(marks_for(s, q.seat) or [Mark()] * len(s.choice.options), 1))
    if has_the_last_word(s, q.seat):
        return _last_word(q, me, marks)
    if s.choice.kind in ("act", "power"):
        return Answer(m.Vote(1 if 1 in options else 2))
    if not me.careless and (number := _reading(q, options)):
        return Answer(_ballot(q, number, warn=False), "look", options[number].subject)
    merits = {n: _merits(q, me, n, marks[n]) for n in _candidates(s, me, options, marks)}
    whim = FOR_A_CRAVING if me.careless else WHIM
    number = max(merits, key=lambda n: sum(merits[n].values()) + whim * q.rng.random())
    if me.careless:
        return Answer(_ballot(q, number, warn=False))
    why, about = _reason(q, number, merits[number], marks)
    if me.confides and unshared(s, q.seat) and why != "tempted":
        why = "warn"
    return Answer(_ballot(q, number, warn=me.confides), why, about)


def _ballot(q: Question, number: int, *, warn: bool) -> m.Vote:
    s: State = q.known
    assert s.choice
    option = s.choice.options[number - 1]
    aloud = is_reading(option) and option.head == q.seat
    return m.Vote(number, aloud, warn=warn if unshared(s, q.seat) else None)


def _reading(q: Question, options: Options) -> int | None:
    """Looking first costs no vote, so it backs any person who wants to, unless it has been paid to get on."""
    s: State = q.known
    wanted = [int(pick) for head, pick in s.ballot.picks.items() if head in q.humans]
    asked_for = next((n for n in wanted if n in options and is_reading(options[n])), None)
    return None if haggling.bribes_to(s, q.seat) else asked_for or next_reading(s, options)


def _is_trap(s: State, mark: Mark) -> bool:
    return sum(1 if one.good else -1 for one in inklings_of(s, mark)) < 0


def _is_wanted(me: Habits, mark: Mark) -> bool:
    return me.greed > 0 and (mark.feeds or mark.wish == "serves")


def _candidates(s: State, me: Habits, options: Options, marks: dict[int, Mark]) -> list[int]:
    """The least tried. A trap that it does not want comes up only when all else has led nowhere."""
    if me.careless:
        return list(options)
    staleness = {
        n: times_taken(s, option) + (PATIENCE + 1) * (_is_trap(s, marks[n]) and not _is_wanted(me, marks[n]))
        for n, option in (worth_trying(s, options) or options).items()
    }
    return [n for n, stale in staleness.items() if stale == min(staleness.values())]


def _worth(q: Question, me: Habits, option: Option, mark: Mark) -> Merits:
    """What the option itself would bring."""
    s: State = q.known
    if me.careless:
        return {}
    hints = [one.good for one in inklings_of(s, mark)]
    chance, own = chance_of_option(s, option), me.greed * FOR_A_WIN * (option.head == q.seat)
    return {
        "crave": me.greed * FOR_A_CRAVING * mark.feeds,
        "wish": me.greed * (_for_its_wish(s, mark) + saga.for_its_heart(s, q.seat, option)),
        "hint": me.caution * (hints.count(True) - hints.count(False)),
        "odds": 0 if chance is None else FOR_A_SURE_ROLL * (chance - USUAL_CHANCE) + own * chance,
        "temper": me.greed * FOR_ITS_TEMPER * (option.temper == s.heads[q.seat].temper),
    }


def _for_its_wish(s: State, mark: Mark) -> float:
    worth = FOR_A_WISH * (2 if s.saga and s.saga.is_last_night else 1)
    return worth * ((mark.wish == "serves") - (mark.wish == "spoils"))


def _merits(q: Question, me: Habits, number: int, mark: Mark) -> Merits:
    """Its worth, and the people who are for it. One who keeps losing votes is humoured.

    It is not swayed by other bots: they vote in order, so the first seat would get its way most.
    """
    s: State = q.known
    assert s.choice
    backers = [head for head, pick in s.ballot.picks.items() if pick == str(number) and head in q.humans]
    return _worth(q, me, s.choice.options[number - 1], mark) | {
        "follow": FOR_A_BACKER * len(backers),
        "humour": FOR_A_SNUB * sum(s.rivalry.snubs.get(head, 0) for head in backers),
        "bought": me.price * (str(number) in haggling.bribes_to(s, q.seat)),
    }


def _reason(q: Question, number: int, merits: Merits, marks: dict[int, Mark]) -> tuple[Reason | None, str]:
    s: State = q.known
    assert s.choice
    picks, bribes = s.ballot.picks, haggling.bribes_to(s, q.seat)
    if _is_trap(s, marks[number]):
        return "tempted" if marks[number].feeds or marks[number].wish == "serves" else None, ""
    if bribes:
        giver = bribes.get(str(number))
        return "bought" if giver else "not bought", s.heads[giver or next(iter(bribes.values()))].name
    if accused := s.choice.options[number - 1].accuses:
        return "accuse", next(suspect.name for suspect in s.suspects if suspect.id == accused)
    if traps := [marks[int(pick)] for pick in picks.values() if _is_trap(s, marks[int(pick)])]:
        return "shun", next(one.text for one in inklings_of(s, traps[0]) if not one.good)
    why = max(merits, key=merits.__getitem__)
    if merits[why] <= 0:
        return None, ""
    if why == "hint":
        return why, next(one.text for one in inklings_of(s, marks[number]) if one.good)
    backers = [head for head, pick in picks.items() if pick == str(number) and head != q.seat]
    if why in ("follow", "humour"):
        return (why, s.heads[max(backers, key=q.humans.__contains__)].name) if backers else (None, "")
    return why, ""


def _last_word(q: Question, me: Habits, marks: dict[int, Mark]) -> Answer:
    s: State = q.known
    assert s.choice
    options, mine = s.choice.options, int(s.ballot.picks[q.seat])
    theirs = [int(pick) for pick in haggling.winning(s) if int(pick) != mine]
    if not theirs or any(is_reading(options[n - 1]) for n in (mine, *theirs)):
        return Answer(m.Settle())
    worth = {n: sum(_worth(q, me, options[n - 1], marks[n]).values()) for n in (mine, *theirs)}
    stake = worth[mine] - sum(worth[n] for n in theirs) / len(theirs)
    if me.careless:
        stake = FOR_A_CRAVING * q.rng.random()
    if stake >= me.dominates_for and haggling.may_dominate(q):
        return Answer(m.Dominate(mine), "insist")
    if stake >= me.bribes_for and (taker := haggling.worth_bribing(q)):
        return Answer(m.Bribe(taker), "bribe", s.heads[taker].name)
    return Answer(m.Settle(), "yield")

"""The moves open to a head."""

from collections.abc import Callable
from functools import lru_cache

from katabasis.engine import blanks
from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.moves import Offer
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.offers import saga
from katabasis.games.cerberus.offers.rivals import with_rivals
from katabasis.games.cerberus.pieces import Head
from katabasis.games.cerberus.rivals.haggling import has_the_last_word
from katabasis.games.cerberus.rules.plays import is_usable, may_dominate, plays_for
from katabasis.games.cerberus.rules.scores import places_for_point
from katabasis.games.cerberus.state import Phase, State
from katabasis.odds.powers import effect_of

_ACT = (blanks.text("act", "What should we do?", 200, required=True),)
_SUBJECT = (blanks.text("subject", "On whom, or what?", LONGEST_NAME, required=True),)
_ALOUD = (blanks.flag("aloud", "Tell the others what I see"),)
_GOAL = blanks.text("goal", "Your rival goal", 200, required=True)
# Making a frozen dataclass costs more than finding one.
_pick, _vote = lru_cache(maxsize=256)(m.Pick), lru_cache(maxsize=256)(m.Vote)
_SETTLE, _DOMINATE, _BREAK_OFF = m.Settle(), m.Dominate(), m.BreakOff()


def head_offers(s: State, head: Head) -> list[Offer]:
    ask = _BY_PHASE.get(s.phase)
    offers = ask(s, head) if ask else []
    if s.readings and not s.ending and not s.alone:
        untold = len(s.untold(head.id))
        offers += [Offer(m.Tell(n if n < untold else None), question=untold) for n in range(untold, 0, -1)]
    if not s.ending:
        offers.append(_describe(head.about))
    return offers


@lru_cache(maxsize=256)
def _describe(about: str) -> Offer:
    return Offer(m.DescribeHead(about), blanks=(blanks.text("about", "Your head’s character, in a line"),))


def _powers(s: State, head: Head) -> list[Offer]:
    return [Offer(m.ChoosePower(one), not head.power, s.question) for one in head.powers if one != head.power]


def _ideas(s: State, head: Head) -> list[Offer]:
    if not s.free:
        return []
    offers = [Offer(m.Propose(), blanks=_ACT)]
    if effect_of(head.power).resisted and head.can_pay:
        offers.append(Offer(m.ProposePower(), blanks=_SUBJECT))
    return offers


def _point(s: State, head: Head) -> list[Offer]:
    mine = s.owed and s.owed.head == head.id
    return [Offer(m.MovePoint(score), True, s.question) for score in places_for_point(s)] if mine else []


def _contend(s: State, head: Head) -> list[Offer]:
    return [Offer(m.Contend(), True, s.question)] if head.id in s.ballot.asked else []


def _ballot(s: State, head: Head) -> list[Offer]:
    ballot = s.ballot
    offers = []
    if not ballot.asked and not ballot.leader:
        offers.append(Offer(_SETTLE, True, s.question))
    elif not ballot.asked and ballot.leader == head.id:
        offers += _rolls(s, head)
    if not ballot.locked and not (ballot.fought and head.id in ballot.challengers):
        asked = head.id in ballot.asked
        # Saying the same again is a move only for a head that has been asked, or to take back a challenge.
        open_question = (asked and not has_the_last_word(s, head.id)) or head.id in ballot.challengers
        said = None if open_question else ballot.picks.get(head.id)
        usual = (_votes if s.choice else _picks)(s, head, asked, said)
        offers += with_rivals(s, head.id, usual) if s.rivals else usual
    return offers + saga.keepsakes_to_use(s, head) if s.saga else offers


def _picks(s: State, head: Head, asked: bool, said: str | None) -> list[Offer]:
    offers = [Offer(_pick(one), asked, s.question) for one in s.ballot.among if one != said]
    if may_dominate(s, head):
        offers.append(Offer(_DOMINATE, asked, s.question))
    return offers


def _votes(s: State, head: Head, asked: bool, said: str | None) -> list[Offer]:
    assert s.choice
    usable = [(n, option) for n, option in enumerate(s.choice.options, 1) if is_usable(s, option)]
    aloud = _ALOUD if effect_of(head.power).reads and not s.alone else ()
    offers = [
        Offer(_vote(n), asked, s.question, aloud if one.head == head.id else ())
        for n, one in usable
        if str(n) != said
    ]
    if may_dominate(s, head) and len(usable) > 1:
        offers += [
            Offer(m.Dominate(n), asked, s.question) for n, one in usable if one.head in (None, head.id)
        ]
    return offers


def _rolls(s: State, head: Head) -> list[Offer]:
    offers = []
    for play in plays_for(s, head):
        fields: tuple[blanks.Blank, ...] = ()
        if effect_of(play.power).reach == "any" and len(play.foes) > 2:
            among = [(key, s.foes[key].name) for key in play.foes]
            fields = (blanks.several("foes", "Foes to take on", among, 1, len(among)),)
        offers.append(
            Offer(_BREAK_OFF if play.fleeing else m.Roll(play.power, play.foes), True, s.question, fields)
        )
    return offers


def _bids(s: State, head: Head) -> list[Offer]:
    asked, usual = head.id in s.ballot.asked, min(head.in_hand, 2)
    dice = blanks.number("dice", "Dice", 1, head.in_hand)
    offers = [Offer(m.Bid(False, usual), asked, s.question, (dice,))]
    if head.id != s.ballot.leader:
        sealed = s.ballot.stakes.get(head.id)
        goal = sealed.goal if sealed and sealed.rival else f"Do it {head.name}’s way"
        offers.append(Offer(m.Bid(True, usual, goal), asked, s.question, (dice, _GOAL)))
    return offers


_BY_PHASE: dict[Phase, Callable[[State, Head], list[Offer]]] = {
    "powers": _powers,
    "muse": _ideas,
    "point": _point,
    "contend": _contend,
    "vote": _ballot,
    "pick": _ballot,
    "split": _ballot,
    "roll": _ballot,
    "bid": _bids,
    "keepsake": saga.keepsakes_to_take,
    "kennel": saga.at_the_kennel,
}

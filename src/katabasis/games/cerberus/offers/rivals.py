"""What Rivals adds to the moves of the heads and the Muse."""

from katabasis.engine import blanks
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.rivals.haggling import bribable, has_the_last_word
from katabasis.games.cerberus.rivals.marks import unshared
from katabasis.games.cerberus.rivals.pulls import may_pull
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.prompts import option_label

LONGEST_REMARK = 200

_SAYS = blanks.Blank("says", "Say why", "text", 0, LONGEST_REMARK, optional=True)
_PULL = blanks.Blank("pull", "Pull the other way", "flag", optional=True)
_WARN = blanks.flag("warn", "Tell the others what only I know")
_RULINGS = ("story", "As the story has it"), ("granted", "It has come true"), ("denied", "It has not")


def with_rivals(s: State, head: str, usual: list[Offer]) -> list[Offer]:
    """A head's picks, votes and Dominates, with pulls, bribes and the last word."""
    last_word, pick = has_the_last_word(s, head), s.ballot.picks.get(head)
    offers = [Offer(m.Settle(), True, s.question, (_SAYS,))] if last_word else []
    for offer in usual:
        move, fields = offer.move, (*offer.blanks, _SAYS)
        if isinstance(move, m.Pick) and may_pull(s, head):
            move, fields = replace(move, pull=head in s.ballot.pulling), (_PULL, *fields)
        if isinstance(move, m.Vote) and unshared(s, head):
            move, fields = replace(move, warn=False), (*fields, _WARN)
        insists = isinstance(move, m.Dominate) and (move.option is None or str(move.option) == pick)
        offers.append(Offer(move, offer.awaited and (insists or not last_word), s.question, fields))
    return offers + [Offer(m.Bribe(taker), last_word, s.question, (_SAYS,)) for taker in bribable(s, head)]


def muses_rivals(s: State) -> list[Offer]:
    heads = blanks.choice("head", "Head", ((head.id, head.name) for head in s.heads.values()))
    first, rivalry = next(iter(s.heads)), s.rivalry
    award = heads, blanks.number("treats", "Treats", -20, 20), blanks.flag("secret", "In secret")
    offers = [Offer(m.AwardTreats(first), blanks=award)]
    if rivalry.secrets[first].wish:
        offers.append(
            Offer(m.RuleOnWish(first), blanks=(heads, blanks.choice("ruling", "Its Wish", _RULINGS)))
        )
    if s.choice and s.ballot.open:
        labels = ((str(number), option_label(option)) for number, option in enumerate(s.choice.options, 1))
        cravings = [(one, one.capitalize()) for one in rivalry.cravings]
        fields = blanks.choice("option", "Option", labels), blanks.several("feeds", "Feeds", cravings, 0, 2)
        offers.append(Offer(m.MarkOption("1", rivalry.feeds[0][:2]), question=s.question, blanks=fields))
    return offers

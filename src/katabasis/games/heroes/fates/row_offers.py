from collections.abc import Iterator

from katabasis.engine.blanks import choice, flag, long_choice, text
from katabasis.engine.events import LONGEST_TEXT
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates import moves as m
from katabasis.games.heroes.fates.rows import LUCK_ROWS, rows_of, twists_in_use

MOST_ROWS = 12
"""Of one die's table, or sharing one total of the 2d6."""

_BY_LUCK = [*((str(row), f"A total of {row}") for row in LUCK_ROWS), ("ends", "The manner of death")]
_AT_BIRTH = [("to_die", "Destined to die"), ("to_do", "Destined to do")]
_KIND = choice("kind", "It is", [("death", "A death"), ("quest", "A quest")])
_WORDS = (
    text("wordings", "The Fate, one wording a line", LONGEST_TEXT),
    text("oracles", "What an oracle might say, one a line", LONGEST_TEXT),
    text("riddles", "The same as a riddle, one a line", LONGEST_TEXT),
)
_ORACLE = text("oracle", "What the oracle adds")
_TICKS = "It must come to pass before the Fate can"


def row_offers(known: Campaign) -> Iterator[Offer]:
    fates, birth = known.fates, known.settings.fates == "birth"
    if known.settings.fates == "none":
        return
    tables = _AT_BIRTH if birth else _BY_LUCK
    if roomy := [one for one in tables if len(rows_of(fates.lore, one[0])) < MOST_ROWS]:
        yield Offer(m.AddFateRow(roomy[0][0]), blanks=(choice("table", "Where", roomy), _KIND, *_WORDS))
    dooms = {one.id: one.wordings[0] for one in fates.lore.dooms}
    twists = {one.id: one.text for one in fates.lore.twists}
    which = long_choice("row", "Row", dooms, dooms.__getitem__)
    yield Offer(m.EditFateRow(next(iter(dooms))), blanks=(which, replace(_KIND, optional=True), *_WORDS))
    if len(getattr(fates.lore, twists_in_use(known))) < MOST_ROWS:
        words = text("text", "The complication", required=True)
        yield Offer(m.AddComplication(), blanks=(words, _ORACLE, flag("ticks", _TICKS)))
    which = long_choice("row", "Row", twists, twists.__getitem__)
    ticks = replace(choice("ticks", _TICKS, [("yes", "Yes"), ("no", "No")]), optional=True)
    yield Offer(
        m.EditComplication(next(iter(twists))),
        blanks=(which, text("text", "The complication"), _ORACLE, ticks),
    )
    if own := [(key, words) for key, words in (dooms | twists).items() if key in fates.rows_added]:
        yield Offer(m.EraseFateRow(own[0][0]), blanks=(choice("row", "Row", own),))

"""The count of treats on the TV: head by head, from the last to the best."""

from collections.abc import Sequence

from katabasis.games.cerberus.events import GameEnded
from katabasis.games.cerberus.rivals.pieces import Reckoning
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import CRAVED, epilogue, treats, wish_or_heart
from katabasis.web.games.cerberus.beast import heads_of
from katabasis.web.monster import Monster, monster
from katabasis.web.stage.pieces import Row, Slide, paragraphs


def count(s: State, reckonings: Sequence[Reckoning], best: str | None) -> tuple[Slide, ...]:
    accounts = [_account(s, one, best) for one in _ranked(reckonings, best)[::-1]]
    hue = s.heads[best].hue if best else 0
    return (*accounts, Slide("winner", _verdict(s, best), hue=hue, picture=_crowned(s, best)))


def ending(s: State, end: GameEnded) -> Slide:
    heads, best = heads_of(s), s.rivalry.best
    rows = tuple(
        Row(
            heads[one.head],
            f"Craved {CRAVED[one.craving]}",
            one.wish and f"{'✓' if one.granted else '✗'} {one.wish}",
            str(one.total),
            lit=one.head == best,
        )
        for one in _ranked(s.rivalry.reckonings, best)
    )
    culprit = f" · The culprit was {end.culprit}" if end.culprit else ""
    return Slide(
        "ending",
        end.title,
        f"It ends {'well' if end.good else 'badly'}{culprit}",
        picture=_crowned(s, best),
        words=() if rows else paragraphs(*(passage.text for passage in s.passages)),
        rows=rows,
        verdict=_verdict(s, best) if rows else "",
    )


def _ranked(reckonings: Sequence[Reckoning], best: str | None) -> list[Reckoning]:
    return sorted(reckonings, key=lambda one: (one.head != best, -one.total))


def _verdict(s: State, best: str | None) -> str:
    return f"{s.heads[best].name} is Best Head" if best else "Nobody is Best Head"


def _crowned(s: State, best: str | None) -> Monster:
    return monster([*heads_of(s).values()], s.full - s.stamina, best, dominates=True)


def _account(s: State, one: Reckoning, best: str | None) -> Slide:
    heads = heads_of(s)
    rows = [Row(text="Banked from earlier nights", figure=str(one.banked))] if one.banked else []
    rows += [
        Row(text="In the open", figure=str(one.open)),
        Row(text=f"Craved {CRAVED[one.craving]}", figure=str(one.secret)),
    ]
    if one.wish:
        fate = f"The {wish_or_heart(s)} {'came' if one.granted else 'did not come'} true"
        rows.append(Row(text=one.wish, note=fate, figure=str(one.worth * one.granted), lit=one.granted))
    head = heads[one.head]
    return Slide(
        "account",
        head.title,
        "The treats are counted",
        head.hue,
        monster([*heads.values()], s.full - s.stamina, one.head),
        rows=tuple(rows),
        verdict=treats(one.total),
        after=(epilogue(s, one, best),),
    )

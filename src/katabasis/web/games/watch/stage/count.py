"""The Desires unmasked on the TV: head by head, from the last to the winner."""

from katabasis.games.watch.events import Head, WatchEnded
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.phrases import count, who_wins
from katabasis.web.monster import Monster, monster
from katabasis.web.stage.pieces import Row, Slide, scene


def unmasking(watch: Watch, end: WatchEnded) -> tuple[Slide, ...]:
    card = end.ending
    hue = SEATS[end.winners[0]].hue if end.winners else 0
    return (
        scene(card.title, "The end", card.picture, card.text),
        *(_account(watch, end, head) for head in _ranked(end)[::-1]),
        Slide("winner", _verdict(end), hue=hue, picture=_crowned(watch, end)),
    )


def ending(watch: Watch, end: WatchEnded) -> Slide:
    rows = tuple(
        Row(SEATS[head], end.desires[head].title, figure=str(end.scores[head]), lit=head in end.winners)
        for head in _ranked(end)
    )
    return Slide(
        "ending", end.ending.title, "The end", picture=_crowned(watch, end), rows=rows, verdict=_verdict(end)
    )


def _ranked(end: WatchEnded) -> list[Head]:
    return sorted(end.scores, key=lambda head: (head not in end.winners, -end.scores[head]))


def _verdict(end: WatchEnded) -> str:
    return who_wins(end.winners) if end.winners else "Nobody wins: the dog is down"


def _crowned(watch: Watch, end: WatchEnded) -> Monster:
    return _dog(watch, end.winners[0] if len(end.winners) == 1 else None, on_top=True)


def _dog(watch: Watch, leader: Head | None, on_top: bool = False) -> Monster:
    return monster([SEATS[head] for head in watch.heads], watch.full_stamina - watch.stamina, leader, on_top)


def _account(watch: Watch, end: WatchEnded, head: Head) -> Slide:
    desire, seat = end.desires[head], SEATS[head]
    rows = tuple(
        Row(
            text=f"{count(held, f'{goal.title()} bone')} at {desire.worth[goal]}",
            figure=str(held * desire.worth[goal]),
        )
        for goal, held in watch.bones[head].items()
        if held
    )
    score = count(end.scores[head], "point")
    return Slide(
        "account",
        desire.title,
        f"{seat.title}’s Desire",
        seat.hue,
        _dog(watch, head),
        rows=rows,
        verdict=score,
    )

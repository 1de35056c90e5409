"""An odds question answered, with how its chance moves as one score changes."""

import time
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from katabasis.engine.refusal import Malformed
from katabasis.odds.advice import Advice
from katabasis.odds.fates import fated_by_level
from katabasis.odds.questions import QUESTIONS, Question

COLUMNS = 10
# No further point is started after this long, so a heavy question gets a narrow chart or none.
CHART_SECONDS = 1.0


class Dial(NamedTuple):
    """A score to turn: an argument, or one `part` of it. Its chart shows `usual` values if it can."""

    label: str
    argument: str
    usual: range
    part: int | None = None

    def now(self, read: Mapping[str, Any]) -> int:
        value: int = read[self.argument] if self.part is None else read[self.argument][self.part]
        return value

    def turned(self, read: Mapping[str, Any], to: int) -> dict[str, Any]:
        if self.part is None:
            return {**read, self.argument: to}
        parts = list(read[self.argument])
        parts[self.part] = to
        return {**read, self.argument: tuple(parts)}

    def around(self, now: int) -> range:
        return self.usual if now in self.usual else range(now - COLUMNS // 2, now + COLUMNS // 2)


class Curve(NamedTuple):
    label: str
    now: int
    chances: dict[int, float]


class Answer(NamedTuple):
    chance: Fraction | float
    advice: Advice | None
    curves: list[Curve]
    cut_short: bool


_ONE_TO_TEN = range(1, 11)
_PSYCHE = Dial("Psyche", "psyche", _ONE_TO_TEN)
_FOE_PSYCHE = Dial("Foe’s Psyche", "foe", _ONE_TO_TEN, part=0)
_FOE_STAMINA = Dial("Foe’s Stamina", "foe", _ONE_TO_TEN, part=2)
_STAMINA = Dial("Stamina", "stamina", range(1, 9))
_LUCK = Dial("Luck modifier", "luck", range(-4, 5))

DIALS = {
    "task": (_PSYCHE, Dial("Successes needed", "need", range(1, 7))),
    "round": (_PSYCHE, _FOE_PSYCHE),
    "resist": (_PSYCHE, Dial("Foe’s Psyche", "foe_psyche", _ONE_TO_TEN)),
    "dominate": (Dial("Ego", "ego", range(3, 13)),),
    "fight": (_PSYCHE, _FOE_PSYCHE, _STAMINA, _FOE_STAMINA),
    "best": (_FOE_PSYCHE, _STAMINA, _FOE_STAMINA),
    "fate": (Dial("New level", "level", _ONE_TO_TEN), Dial("Open Fates", "open", range(6))),
    "fate-row": (Dial("Row", "row", range(2, 13)), _LUCK),
    "death": (
        Dial("Earlier wins", "wins", range(7)),
        Dial("Level", "level", _ONE_TO_TEN),
        Dial("Attack bonus", "attack", range(1, 11)),
        Dial("Save DC", "dc", range(11, 21)),
    ),
}


def answer(name: str, read: Mapping[str, Any], seconds: float = CHART_SECONDS) -> Answer:
    """`read` is from `Question.read`. The points nearest to the question are worked out first."""
    question, stop = QUESTIONS[name], time.process_time() + seconds
    solved = question.ask(read)
    advice = solved if isinstance(solved, Advice) else None
    chance = advice.chance if advice else solved
    curves = {dial: {dial.now(read): float(chance)} for dial in DIALS[name]}
    wanted = [(dial, to) for dial in curves for to in dial.around(dial.now(read)) if to != dial.now(read)]
    wanted.sort(key=lambda point: -abs(point[1] - point[0].now(read)))
    while wanted and time.process_time() < stop:
        dial, to = wanted.pop()
        with suppress(Malformed):  # the chart ends where the score's limits do
            curves[dial][to] = _chance(question, dial.turned(read, to))
    drawn = [Curve(dial.label, dial.now(read), dict(sorted(at.items()))) for dial, at in curves.items()]
    if name == "fate":
        drawn.append(_fated(read["luck"], read["level"]))
    return Answer(chance, advice, [curve for curve in drawn if len(curve.chances) > 1], bool(wanted))


def _fated(luck: int, now: int) -> Curve:
    chances = {level: float(chance) for level, chance in fated_by_level(luck).items()}
    return Curve("Any Fate so far, by level", now, chances)


def _chance(question: Question, read: Mapping[str, Any]) -> float:
    solved = question.ask(read)
    return solved.chance if isinstance(solved, Advice) else float(solved)

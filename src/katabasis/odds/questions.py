"""Every question, with its arguments and their limits. The API, the command and forms read it. Internal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from katabasis.engine.dicetext import DiceText
from katabasis.engine.refusal import Malformed
from katabasis.odds import rolls, souls
from katabasis.odds.advice import Advice, advise
from katabasis.odds.arguments import Argument, Choice, Damage, Scores, Several, Whole
from katabasis.odds.fates import fate_check, fate_rows
from katabasis.odds.fights import lone_fight
from katabasis.odds.plays import Fight, Foe, Head
from katabasis.odds.search import MOST_HEADS

MOST_IN_A_ROLL = 300
MOST_IN_A_FIGHT = 40
MOST_HIT_DICE = 120


@dataclass(frozen=True)
class Question:
    name: str
    meaning: str  # follows "The chance that"
    arguments: tuple[Argument, ...]
    solve: Callable[..., Any]  # takes the arguments as read, in order; gives a Fraction, or Advice for `best`

    def read(self, given: Mapping[str, object]) -> dict[str, object]:
        """Check values or typed text. Raises `Malformed`, naming the argument at fault."""
        for argument in self.arguments:
            if argument.name not in given and not argument.optional:
                raise Malformed(f"{argument.name} is missing. It must be {argument.hint}.")
        return {each.name: each.read(given.get(each.name, each.example)) for each in self.arguments}

    def ask(self, given: Mapping[str, object]) -> Any:
        return self.solve(*self.read(given).values())


def _round(psyche: int, dynamic: int, foe: tuple[int, int, int]) -> Fraction:
    return rolls.duel(psyche, dynamic, foe[0], foe[1])


def _resist(psyche: int, foe_psyche: int) -> Fraction:
    return rolls.duel(psyche, rolls.MIND, foe_psyche, rolls.MIND)


def _best(heads: Sequence[tuple[int, int]], dynamic: int, stamina: int, foe: tuple[int, int, int]) -> Advice:
    party = tuple(Head(*scores, None if place else "flame") for place, scores in enumerate(heads))
    return advise(Fight(party, dynamic, stamina, (Foe(*foe),)))


def _fate_row(luck: int, row: int) -> Fraction:
    return fate_rows(luck)[row]


def _death(level: int, attack: int, damage: DiceText, dc: int, wins: int, scale: str) -> Fraction:
    harder = souls.hardening(wins, scale)
    hit_dice = max(level, 1) + harder
    if hit_dice > MOST_HIT_DICE:
        reason = (
            f"This level and these wins give Death {hit_dice} hit dice, and the limit is {MOST_HIT_DICE}."
        )
        raise Malformed(reason, "too-large")
    soul = souls.Soul(attack, damage, souls.DEATHS_AC + harder, dc + harder)
    return souls.exact_survival(soul, DiceText(hit_dice, 8))


def _foe(most: int) -> Scores:
    parts = (
        Whole("Psyche", "Psyche", 2, 1, most),
        Whole("Dynamic", "Dynamic", 7, 1, 9),
        Whole("Stamina", "Stamina", 2, 1, most),
    )
    return Scores("foe", "Foe", "2/7/2", parts)


_PSYCHE = Whole("psyche", "Psyche", 3, 1, MOST_IN_A_ROLL, optional=True)
_FIGHTING_PSYCHE = replace(_PSYCHE, most=MOST_IN_A_FIGHT)
_EGO = Whole("ego", "Ego", 3, 1, MOST_IN_A_ROLL, optional=True)
_DYNAMIC = Whole("dynamic", "Dynamic", 5, 1, 9, optional=True)
_STAMINA = Whole("stamina", "Stamina", 5, 1, MOST_IN_A_FIGHT, optional=True)
_HEAD = Scores("each head", "Head", "3/3", (_FIGHTING_PSYCHE, _EGO))
_HEADS = Several("heads", "Heads, as Psyche/Ego", "3/3,3/3,3/3", _HEAD, MOST_HEADS, optional=True)
_LUCK = Whole("luck", "Luck modifier", 0, -20, 20, optional=True)

_QUESTIONS = (
    Question(
        "task",
        "the task is passed",
        (
            _PSYCHE,
            Whole("target", "Target", 5, 1, MOST_IN_A_ROLL, optional=True),
            Whole("need", "Successes needed", 1, 1, MOST_IN_A_ROLL, optional=True),
        ),
        rolls.at_least,
    ),
    Question("round", "the head wins a combat round", (_PSYCHE, _DYNAMIC, _foe(MOST_IN_A_ROLL)), _round),
    Question(
        "resist",
        "a mental attack is resisted",
        (_PSYCHE, Whole("foe_psyche", "Foe's Psyche", 4, 1, MOST_IN_A_ROLL)),
        _resist,
    ),
    Question(
        "dominate",
        "the challenger takes over",
        (
            replace(_EGO, example=5, optional=False),
            Several("rivals", "Rivals' Egos", "3,3", replace(_EGO, name="each Ego"), 20, optional=True),
        ),
        rolls.takeover,
    ),
    Question(
        "fight",
        "one head wins a whole fight with no powers",
        (_FIGHTING_PSYCHE, _EGO, _DYNAMIC, _STAMINA, _foe(MOST_IN_A_FIGHT)),
        lone_fight,
    ),
    Question(
        "best",
        "united heads, the first with flame, win a fight with best play",
        (_HEADS, _DYNAMIC, _STAMINA, _foe(MOST_IN_A_FIGHT)),
        _best,
    ),
    Question(
        "fate",
        "a level-up decides a Fate",
        (
            Whole("level", "New level", 2, 1, 100),
            _LUCK,
            Whole("open", "Open Fates", 0, 0, 100, optional=True),
        ),
        fate_check,
    ),
    Question("fate-row", "a Fate ends on that row", (_LUCK, Whole("row", "Row", 8, 2, 12)), _fate_row),
    Question(
        "death",
        "one whole soul, unaided, beats Death with at most two souls lost",
        (
            Whole("level", "Level", 3, 0, 100),
            Whole("attack", "Attack bonus", 5, -100, 100),
            Damage("damage", "Damage", "1d8+3"),
            Whole("dc", "Save DC before hardening", 16, 1, 100),
            Whole("wins", "Earlier wins over Death", 0, 0, 20, optional=True),
            Choice("scale", "Hardening", souls.SCALES[0], souls.SCALES, optional=True),
        ),
        _death,
    ),
)
QUESTIONS = {question.name: question for question in _QUESTIONS}

"""What the fated lose in place of their lives. A loss is only ever owed until the GM confirms it."""

import re
from collections.abc import Iterator

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.clock import DAY, YEAR, Deadline
from katabasis.games.heroes.events import LevelSet
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.moves import (
    DeclareNothingLeft,
    EditLadder,
    PursueQuest,
    TakeLoss,
    TakeStance,
    WaiveLoss,
)
from katabasis.games.heroes.fates.state import Cause, Fate

MOST_RUNGS = 40

_A_LEVEL = re.compile(r"((an?|one|1) )?(experience )?level( of experience)?\.?", re.IGNORECASE)

rules = Rules[Campaign]()


def owe(ruling: Ruling[Campaign], who: str, cause: Cause, times: int = 1) -> None:
    """Under `birth`, only neglect costs anything."""
    lot = ruling.state.fates.lot(who)
    if not lot.nothing_left and (cause == "neglect" or ruling.state.settings.fates != "birth"):
        ruling.tell(GM_ONLY, e.LossOwed(who, cause, lot.owed.get(cause, 0) + times))


@rules.add
def take_loss(ruling: Ruling[Campaign], seat: str, move: TakeLoss) -> None:
    state, who = ruling.state, move.who
    ladder = state.fates.ladder(who)
    what = move.what or (ladder[0] if ladder else "something dear")
    ruling.tell(gm_and(who) if move.tell else GM_ONLY, e.LossTaken(who, what))
    rung = next((rung for rung in ladder if _names(what, rung)), "")
    cost_level = move.level and state.characters[who].level > 0
    ruling.tell(GM_ONLY, e.LossNoted(who, move.tell, rung, cost_level))
    if rung:
        place = ladder.index(rung)
        ruling.tell(GM_ONLY, e.LadderSet(who, ladder[:place] + ladder[place + 1 :]))
    if owed := state.fates.lot(who).owed:
        cause = next(iter(owed))
        ruling.tell(GM_ONLY, e.LossSettled(who, cause, owed[cause] - 1))
    if cost_level:
        ruling.tell(EVERYONE, LevelSet(who, state.characters[who].level - 1))


def is_a_level(rung: str) -> bool:
    return bool(_A_LEVEL.fullmatch(rung))


def _names(what: str, rung: str) -> bool:
    """“Their father, Nikos” is the rung “their father”; “their father’s sword” is not."""
    return bool(re.match(rf"{re.escape(rung)}\s*($|[,.:;(])", what, re.IGNORECASE))


@rules.add
def waive_loss(ruling: Ruling[Campaign], seat: str, move: WaiveLoss) -> None:
    owed = list(ruling.state.fates.lot(move.who).owed.items())
    for cause, times in owed if move.every else owed[:1]:
        ruling.tell(GM_ONLY, e.LossWaived(move.who, cause, 0 if move.every else times - 1))


@rules.add
def edit_ladder(ruling: Ruling[Campaign], seat: str, move: EditLadder) -> None:
    rungs = tuple(line.strip() for line in move.ladder.splitlines() if line.strip())
    if len(rungs) > MOST_RUNGS or any(len(rung) > LONGEST_LINE for rung in rungs):
        raise Malformed(f"A ladder has at most {MOST_RUNGS} lines, of {LONGEST_LINE} characters each.")
    ruling.tell(GM_ONLY, e.LadderSet(move.who, rungs))


@rules.add
def declare_nothing_left(ruling: Ruling[Campaign], seat: str, move: DeclareNothingLeft) -> None:
    ruling.tell(gm_and(move.who), e.NothingLeftDeclared(move.who, move.declared))
    for cause in ruling.state.fates.lot(move.who).owed if move.declared else ():
        ruling.tell(GM_ONLY, e.LossSettled(move.who, cause, 0))


@rules.add
def take_stance(ruling: Ruling[Campaign], seat: str, move: TakeStance) -> None:
    who = ruling.state.fates.open[move.fate].who
    ruling.tell(GM_ONLY, e.StanceTaken(who, move.fate, move.stance))
    if move.stance == "drastic":
        owe(ruling, who, "dodging")


@rules.add
def pursue(ruling: Ruling[Campaign], seat: str, move: PursueQuest) -> None:
    state = ruling.state
    since = max(0, state.now - move.days_ago * DAY)
    ruling.tell(GM_ONLY, e.QuestPursued(state.fates.open[move.fate].who, move.fate, since))
    count_neglect(ruling)


def count_neglect(ruling: Ruling[Campaign]) -> None:
    state = ruling.state
    for fate, since in _running(state):
        if (years := (state.now - since) // YEAR) > 0:
            ruling.tell(GM_ONLY, e.NeglectCounted(fate.id, since + years * YEAR))
            owe(ruling, fate.who, "neglect", years)


def deadlines(known: Campaign) -> Iterator[Deadline]:
    for fate, since in _running(known):
        yield Deadline(
            since + YEAR, f"A year's neglect of {known.name(fate.who)}'s quest: {fate.truth}", fate.who
        )


def _running(state: Campaign) -> Iterator[tuple[Fate, int]]:
    for fate in state.fates.open.values():
        liable = state.characters[fate.who].active and not state.fates.lot(fate.who).nothing_left
        if fate.kind == "quest" and fate.since is not None and liable:
            yield fate, fate.since

"""The GM rewrites the Fate tables, a row at a time. A Fate already spun has its own copy of its words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

from katabasis.engine.blanks import choice, flag, long_choice, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import LONGEST_LINE, LONGEST_TEXT, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.state import DOOM_TABLES, TWIST_TABLES, DoomTable, FatesState, TwistTable
from katabasis.games.heroes.lore import Doom, FateKind, FateTables, Twist

LUCK_ROWS = (2, 3, 4, 8, 9, 10, 11, 12)
MOST_ROWS = 12
"""Of one die's table, or sharing one total of the 2d6."""
MOST_LINES = 40


@dataclass(frozen=True)
class AddFateRow(Move):
    """`table` is a total of the 2d6, or the name of a smaller table. The texts have one entry a line."""

    table: str
    kind: FateKind = "death"
    wordings: str = ""
    oracles: str = ""
    riddles: str = ""


@dataclass(frozen=True)
class EditFateRow(Move):
    """What is left empty stays as it is, except that new `wordings` drop the old riddles."""

    row: str
    kind: FateKind | None = None
    wordings: str = ""
    oracles: str = ""
    riddles: str = ""


@dataclass(frozen=True)
class AddComplication(Move):
    text: str = "[What must happen first]"
    oracle: str = ""
    ticks: bool = False


@dataclass(frozen=True)
class EditComplication(Move):
    """What is left empty stays as it is."""

    row: str
    text: str = ""
    oracle: str = ""
    ticks: Literal["yes", "no"] | None = None


@dataclass(frozen=True)
class EraseFateRow(Move):
    row: str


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

rules = Rules[Campaign]()


def row_offers(known: Campaign) -> Iterator[Offer]:
    fates, birth = known.fates, known.settings.fates == "birth"
    if known.settings.fates == "none":
        return
    tables = _AT_BIRTH if birth else _BY_LUCK
    if roomy := [one for one in tables if len(_rows(fates.lore, one[0])) < MOST_ROWS]:
        yield Offer(AddFateRow(roomy[0][0]), blanks=(choice("table", "Where", roomy), _KIND, *_WORDS))
    dooms = {one.id: one.wordings[0] for one in fates.lore.dooms}
    twists = {one.id: one.text for one in fates.lore.twists}
    which = long_choice("row", "Row", dooms, dooms.__getitem__)
    yield Offer(EditFateRow(next(iter(dooms))), blanks=(which, replace(_KIND, optional=True), *_WORDS))
    if len(getattr(fates.lore, _twists_in_use(known))) < MOST_ROWS:
        words = text("text", "The complication", required=True)
        yield Offer(AddComplication(), blanks=(words, _ORACLE, flag("ticks", _TICKS)))
    which = long_choice("row", "Row", twists, twists.__getitem__)
    ticks = replace(choice("ticks", _TICKS, [("yes", "Yes"), ("no", "No")]), optional=True)
    yield Offer(
        EditComplication(next(iter(twists))), blanks=(which, text("text", "The complication"), _ORACLE, ticks)
    )
    if own := [(key, words) for key, words in (dooms | twists).items() if key in fates.rows_added]:
        yield Offer(EraseFateRow(own[0][0]), blanks=(choice("row", "Row", own),))


@rules.add
def add_row(ruling: Ruling[Campaign], seat: str, move: AddFateRow) -> None:
    fates = ruling.state.fates
    table: DoomTable = next((one for one in DOOM_TABLES if one == move.table), "rows")
    row = int(move.table) if table == "rows" else len(_rows(fates.lore, table)) + 1
    kind = move.kind if table == "rows" else "quest" if table == "to_do" else "death"
    wordings = _lines(move.wordings) or ("To die [how]" if kind == "death" else "To [do what]",)
    doom = Doom(
        _next_id(fates), row, kind, wordings, _lines(move.oracles) or fates.lore.vague, _lines(move.riddles)
    )
    ruling.tell(GM_ONLY, e.FateRowWritten(table, doom))


@rules.add
def edit_row(ruling: Ruling[Campaign], seat: str, move: EditFateRow) -> None:
    tables = ruling.state.fates.lore
    table, was = next(
        (name, one) for name in DOOM_TABLES for one in getattr(tables, name) if one.id == move.row
    )
    if move.kind not in (None, was.kind) and table != "rows":
        raise Refusal("illegal", f"Every row of that table is a {was.kind}.")
    doom = replace(
        was,
        kind=move.kind or was.kind,
        wordings=_lines(move.wordings) or was.wordings,
        oracles=_lines(move.oracles) or was.oracles,
        riddles=_lines(move.riddles) if move.wordings or move.riddles else was.riddles,
    )
    ruling.tell(GM_ONLY, e.FateRowWritten(table, doom))


@rules.add
def add_complication(ruling: Ruling[Campaign], seat: str, move: AddComplication) -> None:
    twist = Twist(_next_id(ruling.state.fates), move.text, move.oracle, move.ticks)
    ruling.tell(GM_ONLY, e.ComplicationWritten(_twists_in_use(ruling.state), twist))


@rules.add
def edit_complication(ruling: Ruling[Campaign], seat: str, move: EditComplication) -> None:
    tables = ruling.state.fates.lore
    table, was = next(
        (name, one) for name in TWIST_TABLES for one in getattr(tables, name) if one.id == move.row
    )
    ticks = was.ticks if move.ticks is None else move.ticks == "yes"
    twist = replace(was, text=move.text or was.text, oracle=move.oracle or was.oracle, ticks=ticks)
    ruling.tell(GM_ONLY, e.ComplicationWritten(table, twist))


@rules.add
def erase_row(ruling: Ruling[Campaign], seat: str, move: EraseFateRow) -> None:
    ruling.tell(GM_ONLY, e.FateRowErased(move.row))


def _twists_in_use(known: Campaign) -> TwistTable:
    return "to_do_twists" if known.settings.fates == "birth" else "complications"


def _rows(tables: FateTables, table: str) -> list[Doom]:
    return (
        [one for one in tables.rows if one.row == int(table)]
        if table.isdigit()
        else list(getattr(tables, table))
    )


def _next_id(fates: FatesState) -> str:
    """Never an erased row's, since a Fate may have come from that."""
    taken = {one.id for one in fates.lore.dooms} | {one.id for one in fates.lore.twists}
    return next(key for n in count(fates.rows_written + 1) if (key := f"own-row-{n}") not in taken)


def _lines(typed: str) -> tuple[str, ...]:
    lines = tuple(line.strip() for line in typed.split("\n") if line.strip())
    if len(lines) > MOST_LINES or any(len(line) > LONGEST_LINE for line in lines):
        raise Malformed(f"Give at most {MOST_LINES} lines, each of at most {LONGEST_LINE} characters.")
    return lines

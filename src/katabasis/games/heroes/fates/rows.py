"""The GM rewrites the Fate tables, a row at a time. A Fate already spun has its own copy of its words."""

from itertools import count

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import LONGEST_LINE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates import moves as m
from katabasis.games.heroes.fates.state import DOOM_TABLES, TWIST_TABLES, DoomTable, FatesState, TwistTable
from katabasis.games.heroes.lore import Doom, FateTables, Twist

LUCK_ROWS = (2, 3, 4, 8, 9, 10, 11, 12)
MOST_LINES = 40

rules = Rules[Campaign]()


@rules.add
def add_row(ruling: Ruling[Campaign], seat: str, move: m.AddFateRow) -> None:
    fates = ruling.state.fates
    table: DoomTable = next((one for one in DOOM_TABLES if one == move.table), "rows")
    row = int(move.table) if table == "rows" else len(rows_of(fates.lore, table)) + 1
    kind = move.kind if table == "rows" else "quest" if table == "to_do" else "death"
    wordings = _lines(move.wordings) or ("To die [how]" if kind == "death" else "To [do what]",)
    doom = Doom(
        _next_id(fates), row, kind, wordings, _lines(move.oracles) or fates.lore.vague, _lines(move.riddles)
    )
    ruling.tell(GM_ONLY, e.FateRowWritten(table, doom))


@rules.add
def edit_row(ruling: Ruling[Campaign], seat: str, move: m.EditFateRow) -> None:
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
def add_complication(ruling: Ruling[Campaign], seat: str, move: m.AddComplication) -> None:
    twist = Twist(_next_id(ruling.state.fates), move.text, move.oracle, move.ticks)
    ruling.tell(GM_ONLY, e.ComplicationWritten(twists_in_use(ruling.state), twist))


@rules.add
def edit_complication(ruling: Ruling[Campaign], seat: str, move: m.EditComplication) -> None:
    tables = ruling.state.fates.lore
    table, was = next(
        (name, one) for name in TWIST_TABLES for one in getattr(tables, name) if one.id == move.row
    )
    ticks = was.ticks if move.ticks is None else move.ticks == "yes"
    twist = replace(was, text=move.text or was.text, oracle=move.oracle or was.oracle, ticks=ticks)
    ruling.tell(GM_ONLY, e.ComplicationWritten(table, twist))


@rules.add
def erase_row(ruling: Ruling[Campaign], seat: str, move: m.EraseFateRow) -> None:
    ruling.tell(GM_ONLY, e.FateRowErased(move.row))


def twists_in_use(known: Campaign) -> TwistTable:
    return "to_do_twists" if known.settings.fates == "birth" else "complications"


def rows_of(tables: FateTables, table: str) -> list[Doom]:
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

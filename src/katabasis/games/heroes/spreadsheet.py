"""A party as spreadsheets hold one: CSV, or cells pasted with tabs between them."""

import csv
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from katabasis.engine.blanks import tidy
from katabasis.engine.dicetext import plain
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.character import HIGHEST_LEVEL, MOST_HP, MOST_LUCK
from katabasis.games.heroes.roster import LONGEST_CHARACTER_NAME

LONGEST_SHEET = 50_000

# For each column, its headings with the likeliest first.
_HEADINGS = {
    "name": "character name, character, char name, pc name, pc, hero, name, names, characters, char, player",
    "level": "level, lvl, lv, lev, character level, total level",
    "luck": "luck mod, luck modifier, luck bonus, {0} mod, {0} modifier, {1} mod, luck, {0}, {1}",
    "hp": "current hp, hp current, cur hp, hp now, current hit points, hp, hit points, hitpoints, health",
    "most": "max hp, hp max, maximum hp, hp maximum, max hit points, hit point maximum, total hp, max",
}
_UNHEADED = {"name": 0, "level": 1, "luck": 2, "hp": 3}
_SUMS = ("total", "totals", "sum", "average")

Row = Sequence[str]


class Recruit(NamedTuple):
    name: str
    level: int
    luck: int
    hp: int | None
    most: int | None


class Sheet(NamedTuple):
    recruits: tuple[Recruit, ...]
    columns: Mapping[str, str]
    """The heading that each of name, level, luck, hp and most was read from. Empty if it has no headings."""
    unused: tuple[str, ...]
    faults: tuple[str, ...]
    """One for each row that could not be read, and is not among the `recruits`."""


def read_sheet(text: str, luck_word: str) -> Sheet:
    """`luck_word` is the host game's, such as Charisma. With no headings: name, level, Luck, hit points."""
    if len(text) > LONGEST_SHEET:
        raise Malformed(f"A sheet may be at most {LONGEST_SHEET:,} characters. Copy only the party’s cells.")
    readings = [_rows(text, mark) for mark in "\t;,|"]
    headed = [(rows, n, _columns(row, luck_word)) for rows in readings for n, row in rows.items()]
    rows, top, columns = max(headed, key=lambda one: len(one[2]), default=({}, 0, {}))
    if len(columns) > 1 or ("name" in columns and top == min(rows)):
        heads = rows[top]
    else:
        rows = max(readings, key=lambda one: sum(len(row) > 1 for row in one.values()))
        indent = min((next(n for n, cell in enumerate(row) if cell) for row in rows.values()), default=0)
        top, heads, columns = 0, (), {field: n + indent for field, n in _UNHEADED.items()}
    if "name" not in columns:
        raise Malformed(f"Row {top} has no heading for the names. Call their column Name or Character.")
    recruits, faults = [], []
    for number, row in rows.items():
        cells = {field: row[n] if n < len(row) else "" for field, n in columns.items()}
        if number > top and row != heads and any(cells.values()) and _words(cells["name"]) not in _SUMS:
            try:
                recruits.append(_recruit(cells, luck_word))
            except Malformed as fault:
                faults.append(
                    f"Row {number}{' ({})'.format(cells['name'][:40]) * bool(cells['name'])}: {fault.reason}"
                )
    if not (recruits or faults):
        raise Malformed("There is nobody in it. Give each character a row, with a name.")
    used = {field: heads[n] for field, n in columns.items() if heads}
    unused = tuple(head for n, head in enumerate(heads) if head and n not in columns.values())
    return Sheet(tuple(recruits), used, unused, tuple(faults))


def as_cells(recruits: Sequence[Recruit]) -> str:
    """A sheet that reads as just these."""
    rows = (["" if cell is None else str(cell).replace('"', '""') for cell in one] for one in recruits)
    return "\n".join(["Name\tLevel\tLuck\tHP\tMax HP", *('"' + '"\t"'.join(row) + '"' for row in rows)])


def _rows(text: str, mark: str) -> dict[int, Row]:
    """Those with anything in them, by the number that a spreadsheet gives them."""
    lines = re.split(r"(?<=\n)", re.sub(r"\r+\n|\r", "\n", text))
    cells = csv.reader(lines, delimiter=mark, skipinitialspace=True)
    rows = ([" ".join(tidy(cell).replace("\u200b", "").split()) for cell in row] for row in cells)
    return {number: row for number, row in enumerate(rows, 1) if any(cell.strip("-:` ") for cell in row)}


def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", heading).casefold()))


def _columns(row: Row, luck_word: str) -> dict[str, int]:
    heads, luck = [_words(cell).replace(" ", "") for cell in row], _words(luck_word)
    columns = {}
    for field, names in _HEADINGS.items():
        known = names.format(luck, luck[:3]).replace(" ", "").split(",")
        if found := [heads.index(name) for name in known if name in heads]:
            columns[field] = found[0]
    return columns


def _recruit(cells: Mapping[str, str], luck_word: str) -> Recruit:
    if not 0 < len(name := cells["name"]) <= LONGEST_CHARACTER_NAME:
        raise Malformed(f"a name needs from 1 to {LONGEST_CHARACTER_NAME} characters.")
    level = _number(cells.get("level", ""), "the level", 0, HIGHEST_LEVEL)
    # Sheets often give a score with its modifier: 14 (+2).
    modifier = re.sub(r"^\d+ ?\((.+)\)$", r"\1", cells.get("luck", ""))
    luck = _number(modifier, f"the {luck_word} modifier", -MOST_LUCK, MOST_LUCK)
    now, _, full = cells.get("hp", "").partition("/")
    hp = _number(now, "hit points", 0, MOST_HP)
    most = _number(cells.get("most") or full, "the most hit points", 1, MOST_HP)
    return Recruit(
        name, 1 if level is None else level, luck or 0, most if hp is None else hp, most or hp or None
    )


def _number(cell: str, what: str, low: int, high: int) -> int | None:
    if (typed := plain(cell).replace(" ", "").removeprefix("'")) in ("", "-", "—", "n/a"):
        return None
    found = re.fullmatch(r"([+-]?[0-9]{1,9})([.,]0{1,2})?", typed)
    if not (found and low <= int(found[1]) <= high):
        raise Malformed(f"{what} must be a whole number from {low} to {high}, not “{cell[:20]}”.")
    return int(found[1])

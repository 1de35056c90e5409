"""The Fate tables, for the GM to rewrite. Each row is a region, with its editor."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates.rows import LUCK_ROWS
from katabasis.games.heroes.lore import Doom, FateTables, Twist
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Table(NamedTuple):
    id: str
    title: str
    about: str
    rows: tuple[str, ...]
    add: Control | None


@dataclass(frozen=True)
class FateTablesPage(View):
    template = "heroes/fates/tables.html"
    tables: tuple[Table, ...]
    back_url: str


@dataclass(frozen=True)
class DoomRow(View):
    template = "heroes/fates/doom_row.html"
    face: int
    doom: Doom
    either_kind: bool
    edit: Control | None
    erase: Control | None


@dataclass(frozen=True)
class TwistRow(View):
    template = "heroes/fates/twist_row.html"
    face: int
    twist: Twist
    edit: Control | None
    erase: Control | None


def tables_page(look: Look[Campaign]) -> Regions:
    lore, moves, rows = look.known.fates.lore, look.moves, dict[str, View]()

    def table(key: str, title: str, about: str, add: Control | None, first: int = 1) -> Table:
        written = sorted(lore.rows, key=lambda one: one.row) if key == "rows" else getattr(lore, key)
        views = {f"row-{one.id}": _row(look, one, n, key == "rows") for n, one in enumerate(written, first)}
        rows.update(views)
        return Table(key, title, about, tuple(views), add)

    def deaths(key: str, title: str, when: str) -> Table:
        add = moves.filled("add_fate_row", table=key, kind="death")
        return table(key, title, f"{when}A d{len(getattr(lore, key))}.", add)

    twist = moves.one("add_complication")
    if look.known.settings.fates == "birth":
        deeds, sides = len(lore.to_do), len(lore.to_do) + len(lore.to_do_twists)
        deed = moves.filled("add_fate_row", table="to_do", kind="quest")
        tables = (
            deaths("to_die", "Destined to die", ""),
            table("to_do", "Destined to do", f"A d{sides}; over {deeds} is a complication.", deed),
            table("to_do_twists", "Complications", f"Then a d{deeds} for the deed.", twist, deeds + 1),
        )
    else:
        tables = (
            table("rows", "Fates", _by_luck(lore, look.known.host.luck), moves.one("add_fate_row")),
            deaths("ends", "The manner of death", "For a 5. "),
            table("complications", "Complications", f"For a 7. A d{len(lore.complications)}.", twist),
        )
    return {"tab": FateTablesPage(tables, look.url(tab="fates")), **rows}


def _by_luck(lore: FateTables, luck: str) -> str:
    words = f"2d6 plus {luck}. A 5 is a death; a 6 is rolled again as a riddle, and a 7 with a complication."
    shared = len(lore.rows) > len(LUCK_ROWS)
    return f"{words} One more die chooses among rows with the same total." if shared else words


def _row(look: Look[Campaign], row: Doom | Twist, face: int, by_luck: bool) -> View:
    erase = look.moves.filled("erase_fate_row", row=row.id)
    if isinstance(row, Twist):
        return TwistRow(face, row, look.moves.filled("edit_complication", row=row.id), erase)
    edit = look.moves.filled("edit_fate_row", row=row.id)
    return DoomRow(row.row if by_luck else face, row, by_luck, edit, erase)

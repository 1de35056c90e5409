"""The Fate tables as Foundry VTT roll tables."""

import json
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from html import escape
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from katabasis.engine.library import Library
from katabasis.export.tomb import in_use
from katabasis.export.typeset import Data
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lore import Doom, FateTables, Twist

# Without a version, Foundry migrates the data as if it were years old.
CORE_VERSION = "13.341"
# Luck moves the Fate roll outside 2 to 12.
LOWEST_ROLL, HIGHEST_ROLL = -99, 99

ENDS = "Fate: the manner of death"
COMPLICATIONS = "Fate: complications"
TO_DIE = "Destiny: to die"
TO_DO = "Destiny: to do"
DEEDS = "Destiny: the deed"


class Result(NamedTuple):
    name: str
    paragraphs: Sequence[str] = ()


class RollTable(NamedTuple):
    name: str
    formula: str
    about: str
    results: Mapping[tuple[int, int], Result]


def fate_tables(library: Library) -> dict[str, bytes]:
    """Each table's JSON, by file name."""
    return {
        f"{stem}.json": json.dumps(_document(table), indent=2, ensure_ascii=False).encode()
        for stem, table in _tables(in_use(library, FateTables))
    }


def fate_tables_zipped(library: Library) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in fate_tables(library).items():
            archive.writestr(name, content)
    return buffer.getvalue()


def fate_tables_of(campaign: Campaign) -> bytes:
    """With the GM's own rows."""
    return fate_tables_zipped(Library({FateTables: {"": campaign.fates.lore}}))


def _tables(fates: FateTables) -> Iterator[tuple[str, RollTable]]:
    luck = "Add the signed Luck modifier, on rerolls too: put it in the formula, as 2d6 + 1."
    yield "fates", RollTable("Fates", "2d6", luck, _by_luck(fates))
    yield "fate-deaths", _die(ENDS, "For a 5 on Fates.", [_doom(end) for end in fates.ends])
    twists = [_twist(twist) for twist in fates.complications]
    yield "fate-complications", _die(COMPLICATIONS, "For a 7 on Fates.", twists)

    destined = [Result("Destined to die", [_see(TO_DIE)]), Result("Destined to do", [_see(TO_DO)])]
    births = {(1, 1): destined[0], (2, 2): destined[1], (3, 4): Result("Fateless")}
    yield "destiny", RollTable("Destiny at birth", "1d4", "For a player who leaves it to chance.", births)
    deaths = [_doom(doom) for doom in fates.to_die]
    yield "destiny-to-die", _die(TO_DIE, "The character cannot die in any other way.", deaths)
    deeds = [_doom(doom) for doom in fates.to_do]
    riders = [_twist(twist, _see(DEEDS)) for twist in fates.to_do_twists]
    yield "destiny-to-do", _die(TO_DO, "The GM picks one wording.", deeds + riders)
    faces = " or ".join(str(len(deeds) + n + 1) for n in range(len(riders)))
    yield "destiny-deed", _die(DEEDS, f"For a {faces} on “{TO_DO}”.", deeds)


def _by_luck(fates: FateTables) -> dict[tuple[int, int], Result]:
    rows = {doom.row: _among([one for one in fates.rows if one.row == doom.row]) for doom in fates.rows} | {
        5: Result("A fated death", [_see(ENDS)]),
        6: Result("A riddling Fate", [fates.six]),
        7: Result("A complicated Fate", [fates.seven, _see(COMPLICATIONS)]),
    }
    return {
        (LOWEST_ROLL if row == 2 else row, HIGHEST_ROLL if row == 12 else row): rows[row]
        for row in sorted(rows)
    }


def _die(name: str, about: str, results: Sequence[Result]) -> RollTable:
    faces = {(face, face): result for face, result in enumerate(results, 1)}
    return RollTable(name, f"1d{len(results)}", about, faces)


def _see(table: str) -> str:
    return f"Roll on “{table}”."


def _among(dooms: Sequence[Doom]) -> Result:
    if len(dooms) == 1:
        return _doom(dooms[0])
    lines = [f"{face}. {line}" for face, doom in enumerate(dooms, 1) for line in _doom(doom).paragraphs]
    return Result(f"One of {len(dooms)} Fates", [f"Roll 1d{len(dooms)}.", *lines])


def _doom(doom: Doom) -> Result:
    return Result(
        f"A fated {doom.kind}",
        [
            " / ".join(doom.wordings),
            *(f"Oracle: “{line}”" for line in doom.oracles),
            *(f"Riddle: “{line}”" for line in doom.riddles),
        ],
    )


def _twist(twist: Twist, *more: str) -> Result:
    return Result("A complication", [twist.text, *more, f"Oracle: “{twist.oracle}”"])


def _html(paragraphs: Sequence[str]) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)


def _document(table: RollTable) -> Data:
    results = [
        {
            "_id": sha256(f"{table.name} {span}".encode()).hexdigest()[:16],
            "type": "text",
            "name": result.name,
            "description": _html(result.paragraphs or [result.name]),
            "weight": 1 if LOWEST_ROLL in span or HIGHEST_ROLL in span else span[1] - span[0] + 1,
            "range": span,
            "drawn": False,
        }
        for span, result in table.results.items()
    ]
    return {
        "name": table.name,
        "description": _html([table.about]),
        "formula": table.formula,
        "results": results,
        "replacement": True,
        "displayRoll": True,
        "_stats": {"coreVersion": CORE_VERSION},
    }

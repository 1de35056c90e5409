"""The loader's faults and warnings, each at the line that it is about."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from katabasis.content import library_with
from katabasis.content.contents import brought_for, warnings_in
from katabasis.content.faults import MOST_FAULTS, Fault, FaultyPack, singular
from katabasis.content.packs import Pack
from katabasis.desk.sheet import LARGEST_DRAFT, TOO_LARGE, Part, Sheet
from katabasis.engine.refusal import Refusal
from katabasis.games import all_games

DRAFT = "this draft"

_STEP = re.compile(r'(\w+) (?:"(.*?)"|(\d+))(?:, |$)')
_QUOTED = re.compile("“(.+?)”")


class Mark(NamedTuple):
    line: int
    text: str
    warning: bool = False
    """A table takes the pack all the same."""


def marks_on(sheet: Sheet, beside: Sequence[Pack] = ()) -> list[Mark]:
    """`beside` are the packs that every table of this server has."""
    if len(sheet.text) > LARGEST_DRAFT:
        return [Mark(1, TOO_LARGE)]
    try:
        library = library_with(with_draft(beside, sheet.text))
    except FaultyPack as faulty:
        marks = {mark for fault in set(faulty.faults[:MOST_FAULTS]) for mark in _marks(sheet, fault)}
        return sorted(marks)[:MOST_FAULTS]
    except Refusal as refusal:
        return [Mark(1, refusal.reason)]
    warnings = [one for game in all_games() for one in warnings_in(game, brought_for(game, library))]
    ours = [one for one in warnings if _places(sheet, one.file)[0].path]
    placed = (one._replace(place=", ".join(filter(None, one[:2]))) for one in ours[:MOST_FAULTS])
    return sorted({mark._replace(warning=True) for one in placed for mark in _marks(sheet, one)})


def with_draft(beside: Sequence[Pack], text: str) -> list[Pack]:
    return [*(pack for pack in beside if pack.text != text), Pack(DRAFT, text)]


def _marks(sheet: Sheet, fault: Fault) -> Iterator[Mark]:
    reason = fault.reason.partition("\n")[0]
    if not sheet.readable or fault.place.startswith("line "):
        yield Mark(_line_of_syntax(sheet, fault), reason)
        return
    places = _places(sheet, fault.place)
    if fault.field == "id" and "used" in reason:
        places = places[-1:]
    about = fault.field or fault.place.rpartition(", ")[2]
    for line in _lines(sheet, places[:MOST_FAULTS], fault):
        yield Mark(line, f"{about}: {reason}" if about else reason)


def _line_of_syntax(sheet: Sheet, fault: Fault) -> int:
    if fault.place.startswith("line "):
        return int(fault.place.removeprefix("line "))
    left_open = sheet.text.count('"""') % 2
    return sheet.line_at(sheet.text.rfind('"""') if left_open else len(sheet.text.rstrip()))


def _places(sheet: Sheet, place: str) -> list[Part]:
    """What a place such as `adventure "ferry", scene "bank", choice 2` names, as far as it can be found."""
    parts = [sheet.top]
    for kind, name, number in _STEP.findall(place):
        kin = [one for part in parts for one in _nearest(part, kind)]
        named = [one for one in kin if name and name == (one.word("id") or one.word("adventure"))[:60]]
        parts = (named if name else kin[int(number or 1) - 1 :][:1]) or parts
    return parts


def _nearest(part: Part, kind: str) -> list[Part]:
    """Its own, or else those of a table in it, as a mystery has suspects."""
    keys = list(part.value) if isinstance(part.value, dict) else []
    own = [one for key in keys if kind in (key, singular(key)) for one in part.under(key)]
    tables = (Part((*part.path, key), part.get(key)) for key in keys if isinstance(part.get(key), dict))
    return own or [one for table in tables for one in _nearest(table, kind)]


def _lines(sheet: Sheet, places: list[Part], fault: Fault) -> list[int]:
    fields, found = places, True
    for key in filter(None, fault.field.lower().split(".")):
        deeper = [one for part in fields for one in part.under(key)]
        empty = [Part((*part.path, key), []) for part in fields if part.get(key) == []]
        fields, found = deeper or empty or fields, bool(deeper or empty)
    # Of several ways or conditions, the one at fault has the name that the reason quotes.
    if fault.field and (quoted := _QUOTED.search(fault.reason)) and "unknown key" not in fault.reason:
        name = re.compile(rf"(?<![\w/-]){re.escape(quoted[1])}(?![\w/-])", re.IGNORECASE)
        for parts in (fields, places):
            texts = [one for part in parts for one in part.within() if isinstance(one.value, str)]
            hits = (name.search(sheet.text, *sheet.span_of(one.path)) for one in texts)
            if lines := [sheet.line_at(hit.start()) for hit in hits if hit]:
                return lines[:MOST_FAULTS]
    return [sheet.line_of(fields[-1 if found and "the last" in fault.reason else 0].path)]

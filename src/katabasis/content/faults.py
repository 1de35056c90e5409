"""What is wrong with a pack, told by file, place and field."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from typing import Any, NamedTuple, get_args, get_type_hints

from pydantic import ValidationError

from katabasis.engine.refusal import Malformed

# Looking stops here too, since each "did you mean" takes time.
MOST_FAULTS = 30
_SINGULARS = {"people": "person", "leaves": "leaf", "wishes": "wish"}


class Fault(NamedTuple):
    file: str
    place: str
    field: str
    reason: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class FaultyPack(Malformed):
    def __init__(self, faults: list[Fault]) -> None:
        lines = [str(fault) for fault in faults[:MOST_FAULTS]]
        if len(faults) > len(lines):
            lines.append(f"…and more. These are the first {MOST_FAULTS} faults.")
        super().__init__("\n".join(lines), "faulty_pack")
        self.faults = faults


def unknown_key(key: str, known: list[str]) -> str:
    nearest = get_close_matches(key.lower(), known, 1, cutoff=0.4)
    return "unknown key; " + (f"did you mean “{nearest[0]}”?" if nearest else f"use {', '.join(known)}")


def singular(key: str) -> str:
    return _SINGULARS.get(key, key.removesuffix("s"))


def place_of(section: str, number: int, written: object) -> str:
    name = written.get("id") if isinstance(written, dict) else None
    section = singular(section)
    return f'{section} "{name[:60]}"' if isinstance(name, str) else f"{section} {number + 1}"


def faults_of(error: ValidationError, file: str, place: str, kind: type, written: Any) -> Iterator[Fault]:
    problems = error.errors()
    holders = {one["loc"][:depth] for one in problems for depth in range(len(one["loc"]))}
    for problem in problems:
        # A list's faulty items are not counted, so it may look too short as well.
        if problem["type"] == "too_short" and problem["loc"] in holders:
            continue
        places, keys, here, shape, owner = [place], list[str](), written, kind, kind
        for step in problem["loc"]:
            if isinstance(step, int):
                here = here[step] if isinstance(here, list) and step < len(here) else None
                if isinstance(here, dict) and keys:
                    places.append(place_of(keys[-1], step, here))
                    keys = []
            else:
                here = here.get(step) if isinstance(here, dict) else None
                keys.append(step[:60])
                owner, shape = shape, _dataclass_in(get_type_hints(shape).get(step)) or shape
        if problem["type"] == "unexpected_keyword_argument":
            reason = unknown_key(keys[-1], [field.name for field in fields(owner)])
        elif problem["type"] == "missing":
            reason = "is missing"
        elif problem["input"] in (None, ""):
            reason = "is empty"
        else:
            reason = _in_plain_words(problem["msg"], problem["input"])
        yield Fault(file, ", ".join(places), ".".join(keys), reason)


def _dataclass_in(hint: object) -> type | None:
    if isinstance(hint, type) and is_dataclass(hint):
        return hint
    return next(filter(None, map(_dataclass_in, get_args(hint))), None)


def _in_plain_words(message: str, given: object) -> str:
    for theirs, ours in (
        ("Input should be a valid tuple", "should be a list"),
        ("Input should be a dictionary or an instance of", "should be a table for a"),
        ("Input should", "should"),
        ("String should", "should"),
        ("Tuple should", "should"),
        (" after validation", ""),
        ("greater than or equal to", "at least"),
        ("less than or equal to", "at most"),
        ("a valid integer", "a whole number"),
        ("a valid string", "text in quotes"),
    ):
        message = message.replace(theirs, ours)
    return f"{message}, not {given}" if isinstance(given, int | float) and abs(given) < 1e12 else message

"""Turns as JSON. Reading checks every event against the bounds in its annotations."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from katabasis.engine.events import Entry, Event
from katabasis.engine.game import AnyGame
from katabasis.engine.manners import TABLE_EVENTS
from katabasis.engine.refusal import Malformed
from katabasis.engine.table import Turn

LONGEST_SEAT = 60
LARGE = 10_000

_TURN, _TURN_TYPES = ("seat", "events", "asides", "by_bot", "rolled"), (str, list, list, bool, bool)
_FAULTS = {"missing": "is missing", "unexpected_keyword_argument": "is unknown, or from a newer release"}
_Reader = Callable[[type[Event], dict[str, Any]], Event]
_ADAPTERS: dict[type[Event], TypeAdapter[Event]] = {}


def _adapter(kind: type[Event]) -> TypeAdapter[Event]:
    return _ADAPTERS.get(kind) or _ADAPTERS.setdefault(kind, TypeAdapter(kind))


@cache
def _kinds(game: AnyGame | None) -> dict[str, type[Event]]:
    return {kind.__name__: kind for kind in (game.events if game else TABLE_EVENTS)}


def plain_turn(turn: Turn) -> dict[str, Any]:
    return {
        "seat": turn.seat,
        "by_bot": turn.by_bot,
        "rolled": turn.rolled,
        "asides": [_plain_entry(*entry) for entry in turn.table_entries],
        "events": [_plain_entry(*entry) for entry in turn.entries],
    }


def _plain_entry(event: Event, audience: frozenset[str] | None) -> dict[str, Any]:
    return {
        "type": type(event).__name__,
        "to": "everyone" if audience is None else sorted(audience),
        "data": _adapter(type(event)).dump_python(event, mode="json", warnings=False),
    }


def write_turn(game: AnyGame, turn: Turn) -> str:
    """Refuses what could not be read back, so the schema's bounds limit a GM's overrides too."""
    plain = plain_turn(turn)
    read_turn(game, plain)
    return to_json(plain).decode()


def load_turn(game: AnyGame, written: str) -> Turn:
    return read_turn(game, from_json(written), _read_shared if len(written) > LARGE else _read_event)


def _read_event(kind: type[Event], data: dict[str, Any]) -> Event:
    try:
        return _adapter(kind).validate_python(kind.upgrade(data), extra="forbid")
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(step)[:40] for step in first["loc"])
        fault = _FAULTS.get(first["type"], f"is out of bounds: {first['msg']}")
        raise Malformed(f"{kind.__name__}.{field} {fault}.", "bad_event") from None


def _read_shared(kind: type[Event], data: dict[str, Any]) -> Event:
    """Each table saves its own copy of its story or deck. In memory, one serves them all."""
    written = to_json(data)
    return _one_copy(cast(type, kind), written) if len(written) > LARGE else _read_event(kind, data)


@lru_cache(maxsize=32)
def _one_copy(kind: type[Event], written: bytes) -> Event:
    return _read_event(kind, from_json(written))


def read_turn(game: AnyGame, plain: Any, read: _Reader = _read_event) -> Turn:
    fields: tuple[Any, ...] = tuple(map(plain.get, _TURN)) if isinstance(plain, dict) else ()
    if tuple(map(type, fields)) != _TURN_TYPES or len(fields[0]) > LONGEST_SEAT:
        raise Malformed("A turn needs seat, by_bot, rolled, asides and events.", "bad_event")
    seat, events, table_events, by_bot, rolled = fields
    entries = tuple([_read_entry(_kinds(game), entry, read) for entry in events])
    return Turn(
        seat, entries, tuple([_read_entry(_kinds(None), one, read) for one in table_events]), by_bot, rolled
    )


def _read_entry(kinds: dict[str, type[Event]], plain: Any, read: _Reader) -> Entry:
    name, to, data = map(plain.get, ("type", "to", "data")) if isinstance(plain, dict) else (None,) * 3
    if not (isinstance(name, str) and isinstance(data, dict)):
        raise Malformed("An event needs type, to and data.", "bad_event")
    if name not in kinds:
        raise Malformed(f"The event “{name[:60]}” is unknown. Is it from a newer release?", "bad_event")
    return read(kinds[name], data), _read_audience(to)


def _read_audience(to: Any) -> frozenset[str] | None:
    if to == "everyone":
        return None
    if isinstance(to, list) and all(isinstance(seat, str) and 0 < len(seat) <= LONGEST_SEAT for seat in to):
        return frozenset(to)
    raise Malformed("An event's audience must be “everyone” or a list of seats.", "bad_event")

"""Where the events of an edited save stop fitting together."""

from collections.abc import Iterator, Sequence

from katabasis.engine.game import AnyGame
from katabasis.engine.table import Table, Turn
from katabasis.play.steps import seat_ids
from katabasis.store.codec import plain_turn


def misfit(game: AnyGame, turns: Sequence[Turn], error: Exception) -> str:
    """`error` is what folding or showing the turns raised. A KeyError holds the id that was not found."""
    failed = _first_to_fail(game, turns)
    if failed is None and (stranger := next(_strangers_told(game, turns), None)):
        return stranger
    wanted = error.args[0] if isinstance(error, KeyError) and error.args else None
    for number in range(failed or 0, len(turns)) if isinstance(wanted, str) else ():
        for event in plain_turn(turns[number])["events"]:
            if field := next(_fields_with(wanted, event["data"], event["type"]), None):
                return f"Turn {number + 1}: {field} names “{wanted!s:.60}”, which this table does not have."
    where = (
        "Its events do not fit together"
        if failed is None
        else f"Turn {failed + 1} does not fit those before it"
    )
    return f"{where}. Was it edited?"


def _strangers_told(game: AnyGame, turns: Sequence[Turn]) -> Iterator[str]:
    seats = set(seat_ids(Table(game, turns)))
    for number, turn in enumerate(turns, 1):
        for event, audience in turn.entries:
            for seat in sorted((audience or set()) - seats):
                yield f"Turn {number}: {type(event).__name__} is told to “{seat}”, which is not a seat."


def _first_to_fail(game: AnyGame, turns: Sequence[Turn]) -> int | None:
    table = Table(game)
    for number, turn in enumerate(turns):
        try:
            table.add(turn)
        except Exception:
            return number
    return None


def _fields_with(wanted: object, data: object, path: str) -> Iterator[str]:
    if data == wanted or (isinstance(data, dict) and wanted in data):
        yield path
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _fields_with(wanted, value, f"{path}.{key}")
    elif isinstance(data, list):
        for value in data:
            yield from _fields_with(wanted, value, path)

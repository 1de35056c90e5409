"""Moves, the offers that make them legal, and their plain form on the wire."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, ClassVar, NamedTuple

from katabasis.engine.blanks import Blank
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal

Wire = dict[str, Any]


class Move:
    """Subclasses are frozen dataclasses with flat fields. `SetTask` has the verb `set_task`."""

    verb: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.verb = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class Offer(NamedTuple):
    """A legal move. Its own values for the blanks are the defaults, and are always accepted.

    `question` numbers what the move answers, so that a late tap is refused. A move that is as good
    late as early (a note, a correction) leaves it 0.
    """

    move: Move
    awaited: bool = False
    question: int = 0
    blanks: tuple[Blank, ...] = ()

    def wire(self, move: Move | None = None) -> Wire:
        return {"verb": self.move.verb, "question": self.question, **vars(move or self.move)}

    def fill(self, given: Mapping[str, object]) -> Move:
        """The move with its blanks read from `given`; a blank left out keeps its default."""
        move: Any = self.move
        for name in given:
            if name not in vars(move):
                near = get_close_matches(name, vars(move), 1)
                hint = f"Did you mean “{near[0]}”?" if near else f"There are: {', '.join(vars(move))}."
                raise Malformed(f"“{name[:40]}” is not a field here. {hint}")
        read = {blank.name: blank.read(given[blank.name]) for blank in self.blanks if blank.name in given}
        filled: Move = replace(move, **read)
        return filled

    def fits(self, given: Mapping[str, object]) -> bool:
        blanks = {blank.name for blank in self.blanks}
        return all(
            name in blanks or _listed(given.get(name)) == _listed(value)
            for name, value in vars(self.move).items()
        )


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def find_move(offers: Iterable[Offer], wire: Mapping[str, object]) -> tuple[Offer, Move]:
    """A move is legal if it is among the offers. Nothing but the offers shapes the refusal."""
    verb = wire.get("verb")
    if not isinstance(verb, str):
        raise Malformed("A move needs a verb. Post back one of the listed moves.")
    fields = {name: value for name, value in wire.items() if name not in ("verb", "question")}
    fitting = [offer for offer in offers if offer.move.verb == verb and offer.fits(fields)]
    if not fitting:
        raise Refusal("illegal", "That move is not open to you now.")
    for offer in fitting:
        if offer.question == wire.get("question", 0):
            return offer, offer.fill(fields)
    raise Refusal("late", "The table has moved on since you tapped. Have another look.")

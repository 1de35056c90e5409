"""Legal moves as templates use them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup, escape
from pydantic_core import to_json

from katabasis.engine.blanks import Blank
from katabasis.engine.game import AnyGame
from katabasis.engine.moves import Move, Offer
from katabasis.play.wording import TABLE_LABELS, is_table_move, label


class Control(NamedTuple):
    offer: Offer
    wording: Callable[[Move], str] | None = None
    paused: bool = False

    @property
    def move(self) -> Move:
        return self.offer.move

    @property
    def awaited(self) -> bool:
        return self.offer.awaited

    @property
    def blanks(self) -> tuple[Blank, ...]:
        return self.offer.blanks

    @property
    def label(self) -> str:
        return self.wording(self.move) if self.wording else TABLE_LABELS[self.move]

    def attr(self, **filled: object) -> Markup:
        """The attribute that makes a button or a form play this move."""
        if self.paused:
            return Markup("inert")
        return Markup('data-move="' + str(escape(to_json(self.offer.wire() | filled).decode())) + '"')

    def blank(self, name: str) -> Blank | None:
        return next((blank for blank in self.blanks if blank.name == name), None)

    def value(self, name: str) -> object:
        return getattr(self.move, name)


class Moves:
    def __init__(self, game: AnyGame, known: Any, seat: str, offers: list[Offer], *, rolling: bool) -> None:
        """While real dice are awaited the game's controls stay on the page, but inert."""
        wording = partial(label, game, known, seat)
        self._controls = [Control(offer, wording) for offer in offers]
        if rolling and offers:
            self._controls += [Control(offer, wording, paused=True) for offer in game.legal(known, seat)]
        self._by_verb: dict[str, list[Control]] = {}
        for control in self._controls:
            self._by_verb.setdefault(control.offer.move.verb, []).append(control)
        self.awaited = any(offer.awaited for offer in offers)

    def __iter__(self) -> Iterator[Control]:
        """The game's own moves."""
        return (control for control in self._controls if not is_table_move(control.move))

    def all(self, verb: str, /, **fields: object) -> list[Control]:
        found = self._by_verb.get(verb, [])
        for name, value in fields.items():
            found = [control for control in found if control.value(name) == value]
        return found

    def plain(self, verb: str) -> list[Control]:
        """Without the game's labels, which draw on all that the seat knows, so a part can take these."""
        return [Control(offer, None, paused) for offer, _, paused in self.all(verb)]

    def one(self, verb: str, /, **fields: object) -> Control | None:
        found = self.all(verb, **fields) if fields else self._by_verb.get(verb)
        return found[0] if found else None

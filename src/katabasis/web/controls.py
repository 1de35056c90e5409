"""Legal moves as templates use them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup, escape
from pydantic_core import to_json

from katabasis.engine.blanks import Blank, Choices
from katabasis.engine.game import AnyGame
from katabasis.engine.moves import Move, Offer
from katabasis.play.text import is_table_move, label


class Control(NamedTuple):
    """A move that a view offers. It is plain data, so that views that hold one can be compared."""

    offer: Offer
    label: str = ""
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

    def attr(self, **filled: object) -> Markup:
        """The attribute that makes a button or a form play this move."""
        if self.paused:
            return Markup("inert")
        return Markup('data-move="' + str(escape(to_json(self.offer.wire() | filled).decode())) + '"')

    def blank(self, name: str) -> Blank | None:
        return next((blank for blank in self.blanks if blank.name == name), None)

    def choices(self, name: str) -> Choices:
        return blank.choices if (blank := self.blank(name)) else ()

    def value(self, name: str) -> Any:
        return getattr(self.move, name)


class Moves:
    def __init__(self, game: AnyGame, known: Any, seat: str, offers: list[Offer], *, rolling: bool) -> None:
        """While real dice are awaited the game's controls stay on the page, but inert."""
        self._game, self._known, self._seat = game, known, seat
        self._offers = [(offer, False) for offer in offers]
        if rolling and offers:
            self._offers += [(offer, True) for offer in game.legal(known, seat)]
        self._by_verb: dict[str, list[tuple[Offer, bool]]] = {}
        for offer, paused in self._offers:
            self._by_verb.setdefault(offer.move.verb, []).append((offer, paused))
        self.awaited = any(offer.awaited for offer in offers)

    def __iter__(self) -> Iterator[Control]:
        """The game's own moves."""
        return (self._control(*one) for one in self._offers if not is_table_move(one[0].move))

    def all(self, verb: str, /, **fields: object) -> tuple[Control, ...]:
        return tuple(self._matching(verb, fields))

    def one(self, verb: str, /, **fields: object) -> Control | None:
        return next(self._matching(verb, fields), None)

    def filled(self, verb: str, /, **fields: object) -> Control | None:
        """The move with these blanks filled in and gone, if each is among that blank's choices.

        A view that holds it does not change when only the other choices do.
        """
        for offer, paused in self._by_verb.get(verb, ()):
            picked = [(fields.get(blank.name), blank) for blank in offer.blanks if blank.kind == "choice"]
            if all(value is None or blank.has_choice(value) for value, blank in picked):
                move: Any = offer.move
                left = tuple(blank for blank in offer.blanks if blank.name not in fields)
                return self._control(offer._replace(move=replace(move, **fields), blanks=left), paused)
        return None

    def _matching(self, verb: str, fields: dict[str, object]) -> Iterator[Control]:
        for offer, paused in self._by_verb.get(verb, ()):
            if all(getattr(offer.move, name) == value for name, value in fields.items()):
                yield self._control(offer, paused)

    def _control(self, offer: Offer, paused: bool) -> Control:
        return Control(offer, label(self._game, self._known, self._seat, offer.move), paused)

"""How every game finds the rule for a move and the fold for an event: by the type in its signature."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, get_args, get_type_hints

from katabasis.engine.events import Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Move

S = TypeVar("S")
F = TypeVar("F", bound=Callable[..., Any])


def _file(handlers: dict[Any, Any], kinds: Iterable[type], handler: object) -> None:
    for kind in kinds:
        if handlers.setdefault(kind, handler) is not handler:
            raise TypeError(f"{kind.__name__} is handled twice.")


def _kinds_taken(handler: Callable[..., Any], parameter: str) -> tuple[type, ...]:
    hint = get_type_hints(handler)[parameter]
    return get_args(hint) or (hint,)


class Rules(Generic[S]):
    """Functions of `(ruling, seat, move)`. A module keeps its own, and a game gathers its modules'."""

    def __init__(self, *gathered: "Rules[S]") -> None:
        self._rules: dict[type[Move], Callable[[Ruling[S], str, Any], None]] = {}
        for rules in gathered:
            for kind, rule in rules._rules.items():
                _file(self._rules, [kind], rule)

    def add(self, rule: F) -> F:
        _file(self._rules, _kinds_taken(rule, "move"), rule)
        return rule

    def apply(self, ruling: Ruling[S], seat: str, move: Move) -> None:
        self._rules[type(move)](ruling, seat, move)


class Folds(Generic[S]):
    """Functions of `(state, event)`, gathered as rules are. They check nothing: old saves must open."""

    def __init__(self, *gathered: "Folds[S]") -> None:
        self._folds: dict[type[Event], Callable[[S, Any], S]] = {}
        for folds in gathered:
            for kind, fold in folds._folds.items():
                _file(self._folds, [kind], fold)

    @property
    def events(self) -> tuple[type[Event], ...]:
        return tuple(self._folds)

    def add(self, fold: F) -> F:
        _file(self._folds, _kinds_taken(fold, "event"), fold)
        return fold

    def only_told(self, *kinds: type[Event]) -> None:
        """These events are for the log, and change no state."""
        _file(self._folds, kinds, _unchanged)

    def within(self, field: str) -> "Folds[Any]":
        """The same folds, for a larger state that keeps this one in `field`."""

        def fold(whole: Any, event: Event) -> Any:
            return replace(whole, **{field: self.evolve(getattr(whole, field), event)})

        larger = Folds[Any]()
        _file(larger._folds, self._folds, fold)
        return larger

    def evolve(self, state: S, event: Event) -> S:
        return self._folds[type(event)](state, event)


def _unchanged(state: S, event: Event) -> S:
    return state

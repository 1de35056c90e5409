"""The cards of The Long Watch, as a pack writes them. Every text is short enough for a poker card."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Annotated, Literal, TypeVar

from annotated_types import Interval, Len, MaxLen

from katabasis.engine.events import Id
from katabasis.engine.library import Flaw, Library
from katabasis.engine.pictures import Picture
from katabasis.games.watch.twists import TwistName

Bone = Literal["obey", "spare", "devour"]
Goal = Literal["obey", "spare", "devour", "defy"]
Title = Annotated[str, Len(1, 40)]
Scene = Annotated[str, Len(1, 240)]
Telling = Annotated[str, MaxLen(200)]
Act = Annotated[int, Interval(ge=1, le=3)]

BONES: tuple[Bone, ...] = ("obey", "spare", "devour")
WORTH = (4, 2, 1)
MISSIONS_AN_ACT = 12
ACT_NAMES = ("Act I: Dusk", "Act II: Midnight", "Act III: The Small Hours", "Finale")


@dataclass(frozen=True)
class Aim:
    """What a goal means in one scene: the `plan` is printed, and `win` is read if it comes off."""

    plan: Annotated[str, Len(1, 100)]
    win: Telling = ""


@dataclass(frozen=True)
class Opponent:
    name: Title
    psyche: Annotated[int, Interval(ge=1, le=12)]
    dynamic: Annotated[int, Interval(ge=1, le=9)]
    stamina: Annotated[int, Interval(ge=1, le=6)]

    def __str__(self) -> str:
        return f"{self.psyche}/{self.dynamic}/{self.stamina}"


@dataclass(frozen=True)
class Trial:
    score: Literal["dynamic", "stamina"]
    hits: Annotated[int, Interval(ge=1, le=12)]


@dataclass(frozen=True)
class Mission:
    """It has exactly two of the three goals, and either a foe or a trial."""

    id: Id
    title: Title
    act: Act
    scene: Scene
    loss: Telling = ""
    foe: Opponent | None = None
    trial: Trial | None = None
    obey: Aim | None = None
    spare: Aim | None = None
    devour: Aim | None = None
    picture: Picture = ""

    @cached_property
    def aims(self) -> dict[Goal, Aim]:
        return {goal: aim for goal in BONES if (aim := getattr(self, goal))}

    @property
    def slot(self) -> Hashable:
        return self.act


@dataclass(frozen=True)
class Finale:
    """`omens` are read as the acts open, `later_losses` once `loss` has been, and `defeat` at Stamina 0."""

    id: Id
    title: Title
    scene: Scene
    foe: Opponent
    obey: Aim
    defy: Aim
    loss: Telling = ""
    twist: TwistName | None = None
    omens: Annotated[tuple[Annotated[str, Len(1, 120)], ...], MaxLen(3)] = ()
    later_losses: Annotated[tuple[Annotated[str, Len(1, 200)], ...], MaxLen(6)] = ()
    defeat: Annotated[str, MaxLen(400)] = ""
    picture: Picture = ""

    @cached_property
    def aims(self) -> dict[Goal, Aim]:
        return {"obey": self.obey, "defy": self.defy}

    @property
    def trial(self) -> None:
        return None

    @property
    def slot(self) -> Hashable:
        return None


@dataclass(frozen=True)
class Order:
    """Hades wants at least `scenes` of the act to end in Obey."""

    id: Id
    title: Title
    act: Act
    scenes: Annotated[int, Interval(ge=1, le=2)]
    text: Scene
    met: Telling = ""
    missed: Telling = ""
    picture: Picture = ""

    @property
    def slot(self) -> Hashable:
        return self.act, self.scenes


@cache
def worth_of(ranking: tuple[Bone, ...]) -> dict[Goal, int]:
    """A Defy bone is Spare or Devour as its taker likes, so it scores as the better of them."""
    worth: dict[Goal, int] = {goal: WORTH[ranking.index(goal)] for goal in BONES}
    return worth | {"defy": max(worth["spare"], worth["devour"])}


@dataclass(frozen=True)
class Desire:
    id: Id
    title: Title
    ranking: Annotated[tuple[Bone, ...], Len(3, 3)]
    text: Scene
    picture: Picture = ""

    @cached_property
    def worth(self) -> dict[Goal, int]:
        return worth_of(self.ranking)

    @property
    def slot(self) -> Hashable:
        return self.ranking


@dataclass(frozen=True)
class Ending:
    id: Id
    title: Title
    when: Literal["obey", "spare", "devour", "defeat"]
    text: Annotated[str, Len(1, 400)]
    picture: Picture = ""

    @property
    def slot(self) -> Hashable:
        return self.when


Card = TypeVar("Card", Mission, Finale, Order, Desire, Ending)
SHELVES = {"mission": Mission, "order": Order, "desire": Desire, "finale": Finale, "ending": Ending}


@dataclass(frozen=True)
class Deck:
    """Everything in the box: 36 missions by act, 6 Orders, 6 Desires, the Finales and 4 endings."""

    missions: tuple[Mission, ...]
    orders: tuple[Order, ...]
    desires: tuple[Desire, ...]
    finales: tuple[Finale, ...]
    endings: tuple[Ending, ...]


@lru_cache(maxsize=4)
def deck(library: Library) -> Deck:
    """The cards to play or print. Each card from a pack takes the place of the one of ours most like it."""
    return Deck(
        _swapped(library, Mission),
        _swapped(library, Order),
        _swapped(library, Desire),
        library.brought(Finale) or tuple(library.shelf(Finale).values()),
        _swapped(library, Ending),
    )


def endings_with(finale: Finale, library: Library) -> tuple[Ending, ...]:
    """A Finale tells the defeat in its own words, unless a pack has brought that ending."""
    brought = library.brought(Ending)
    return tuple(
        replace(ending, text=finale.defeat)
        if ending.when == "defeat" and finale.defeat and ending not in brought
        else ending
        for ending in deck(library).endings
    )


def _swapped(library: Library, kind: type[Card]) -> tuple[Card, ...]:
    brought = library.brought(kind)
    cards = [card for card in library.shelf(kind).values() if card not in brought]
    ours = list(range(len(cards)))
    for card in brought:
        places = [place for place in ours if cards[place].slot == card.slot]
        place = max(places, key=[_likeness(one, card) for one in cards].__getitem__)
        ours.remove(place)
        cards[place] = card
    return tuple(cards)


def _likeness(ours: object, theirs: object) -> tuple[bool, ...]:
    if isinstance(ours, Mission) and isinstance(theirs, Mission):
        return ours.aims.keys() == theirs.aims.keys(), (ours.foe is None) == (theirs.foe is None)
    return ()


_CROWDED = {
    Mission: ("act", f"an act holds {MISSIONS_AN_ACT} missions, and the packs have more for this one"),
    Order: ("scenes", "the packs already have an Order for this act and number of scenes"),
    Desire: ("ranking", "the packs already have a Desire with this ranking"),
    Finale: ("id", "the packs already have a Finale"),
    Ending: ("when", "the packs already have this ending"),
}


def flaws_of(card: Card, library: Library) -> Iterator[Flaw]:
    if isinstance(card, Mission):
        if len(card.aims) != 2:
            yield Flaw("", "goals", f"needs exactly two of obey, spare and devour, not {len(card.aims)}")
        if (card.foe is None) == (card.trial is None):
            yield Flaw("", "foe", "needs either a foe or a trial" + (", not both" if card.foe else ""))
    if isinstance(card, Desire) and max(Counter(card.ranking).values()) > 1:
        yield Flaw("", "ranking", "must name obey, spare and devour once each")
    rivals = [one for one in library.brought(type(card)) if one.slot == card.slot]
    if card in rivals[MISSIONS_AN_ACT if isinstance(card, Mission) else 1 :]:
        yield Flaw("", *_CROWDED[type(card)])

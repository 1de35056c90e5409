"""The scene that this seat has already moved in, or before there is one, who the heads are."""

from dataclasses import dataclass, replace

from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.heads import HeadView
from katabasis.games.cerberus.view.story import PassageView
from katabasis.odds.powers import PRICE
from katabasis.web.beats import is_new_here
from katabasis.web.look import Look
from katabasis.web.pictures import Frieze, frieze
from katabasis.web.regions import View


@dataclass(frozen=True)
class Passages(View):
    template = "cerberus/scene/passages.html"
    passages: tuple[PassageView, ...]

    @property
    def illustrated(self) -> list[tuple[PassageView, Frieze | None]]:
        return [(passage, frieze(passage.picture)) for passage in self.passages]


@dataclass(frozen=True)
class Folded(View):
    """Passages that have been read, and make way for the dice."""

    template = "cerberus/scene/folded.html"
    title: str
    passages: Passages


@dataclass(frozen=True)
class Member:
    name: str
    about: str
    emblem: str
    hue: int
    power: str


@dataclass(frozen=True)
class Cast(View):
    template = "cerberus/scene/cast.html"
    monster: str
    blurb: str
    heads: tuple[Member, ...]


@dataclass(frozen=True)
class NotebookButton(View):
    template = "cerberus/scene/notebook_button.html"
    label: str
    landmark: str


@dataclass(frozen=True)
class Scene(View):
    template = "cerberus/scene/scene.html"
    notebook: NotebookButton | None
    text: Passages | Folded | Cast | None
    unread: bool


def scene(look: Look[State], state: CerberusView, told: int, *, followed: bool) -> Scene | None:
    """The last `told` passages are beats of their own. It is `followed` if there is any beat after it."""
    new = look.seat in look.known.heads and is_new_here(look)
    moved_on = followed or state.trial or (state.choice and state.choice.kind in ("muse", "act", "power"))
    text = _text(look.known, state, told, fold=bool(moved_on and not new))
    notebook = None if told else notebook_button(state)
    return Scene(notebook, text, new or isinstance(text, Cast)) if text or notebook else None


def notebook_button(state: CerberusView) -> NotebookButton | None:
    here = next((place for place in state.map.places if place.id == state.map.here), None)
    if not (here or state.readings or state.suspects):
        return None
    label = "Clues" if state.suspects else "Map" if here else "Notes"
    return NotebookButton(label, here.landmark if here else "rock")


def _text(known: State, state: CerberusView, told: int, *, fold: bool) -> Passages | Folded | Cast | None:
    if not state.passages:
        begun = state.trial or state.choice
        return None if begun else Cast(state.monster, state.blurb, tuple(map(member, state.heads)))
    if not (passages := state.passages[: max(0, len(state.passages) - told)]):
        return None
    if fold and state.passages_read and not state.ending:
        untitled = tuple(replace(one, title="") if one.kind == "scene" else one for one in passages)
        return Folded(known.title or "The story so far", Passages(untitled))
    return Passages(passages)


def member(head: HeadView) -> Member:
    power = f"{head.power.capitalize()}, for {PRICE} Psyche: {head.power_text}." if head.power else ""
    return Member(head.name, head.about, head.emblem, head.hue, power)

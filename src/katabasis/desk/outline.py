"""A story's scenes and where they lead, read from a pack that may have any fault but one of syntax."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from katabasis.desk.sheet import Part, Sheet
from katabasis.games.cerberus.story.flaws import WAYS_ON, spread

_LOSING = ("lose", "fail", "flee")
_OUTCOMES = {
    "win": "If they win",
    "lose": "If they lose",
    "fail": "If terror fails",
    "flee": "If they break off",
    "terrified": "If terror wins",
    "next": "Onward",
}


class Link(NamedTuple):
    to: str
    label: str
    losing: bool


class Stop(NamedTuple):
    """A scene. `kind` is its way on, such as `fight`; `good` or `bad` for an ending; or empty."""

    id: str
    title: str
    kind: str
    links: tuple[Link, ...]
    part: Part


@dataclass(frozen=True)
class Outline:
    id: str
    scenes: dict[str, Stop]
    part: Part

    @cached_property
    def names(self) -> dict[str, str]:
        """Each scene's title, with its id if another has the same."""
        titles = Counter(scene.title for scene in self.scenes.values())
        return {
            key: scene.title if titles[scene.title] == 1 else f"{scene.title} ({key})"
            for key, scene in self.scenes.items()
        }

    @cached_property
    def onward(self) -> dict[str, set[str]]:
        return {scene.id: {link.to for link in scene.links} for scene in self.scenes.values()}

    @cached_property
    def unwritten(self) -> list[str]:
        """Led to, but not there."""
        wanted = (link.to for scene in self.scenes.values() for link in scene.links)
        return [one for one in dict.fromkeys(wanted) if one not in self.scenes]

    @cached_property
    def unreachable(self) -> set[str]:
        return self.scenes.keys() - spread(set(list(self.scenes)[:1]), self.onward)

    @cached_property
    def dead_ends(self) -> set[str]:
        """Those with no way on, and those in a loop with no way out."""
        back: dict[str, set[str]] = {}
        for here, places in self.onward.items():
            for there in places:
                back.setdefault(there, set()).add(here)
        endings = {one.id for one in self.scenes.values() if one.part.get("ending")}
        stopped = {one for one, places in self.onward.items() if not places} - endings
        return stopped | (self.scenes.keys() - spread({*endings, *stopped, *self.unwritten}, back))


def outline_of(sheet: Sheet, number: int) -> Outline | None:
    """The story in that place in the pack, or else its last."""
    stories = sheet.top.under("adventure")[: number + 1]
    return _outline(stories[-1]) if stories else None


def _outline(story: Part) -> Outline:
    scenes: dict[str, Stop] = {}
    for scene in story.under("scenes"):
        if name := scene.word("id"):
            kind = next((key for key in WAYS_ON if scene.get(key)), "")
            if kind == "ending":
                kind = "good" if scene.word(kind) == "good" else "bad"
            scenes.setdefault(name, Stop(name, scene.text("title") or name, kind, (*_links(scene),), scene))
    return Outline(story.word("id"), scenes, story)


def _links(scene: Part) -> Iterator[Link]:
    for way in scene.within():
        if to := way.word("to"):
            key = next(step for step in reversed(way.path) if isinstance(step, str))
            when = ", ".join(str(one.value) for one in way.under("when"))
            label = way.text("label") or (f"If {when}" if when else _OUTCOMES.get(key, key))
            yield Link(to, label, key in _LOSING)

"""The Muse's book: the story in play, those on the shelf, and the foes."""

from dataclasses import dataclass
from functools import cached_property

from katabasis.engine.blanks import Blank, choice
from katabasis.games.cerberus.story.adventure import Adventure, Foe, Person, Place, Scene


@dataclass(frozen=True)
class Book:
    story: Adventure | None = None
    all_foes: tuple[Foe, ...] = ()
    shelf: tuple[Adventure, ...] = ()

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.id: scene for scene in self.story.scenes} if self.story else {}

    @cached_property
    def places(self) -> dict[str | None, Place]:
        return {place.id: place for place in self.story.places} if self.story else {}

    @cached_property
    def people(self) -> dict[str, Person]:
        return {person.id: person for scene in self.scenes.values() for person in scene.people}

    @cached_property
    def foes(self) -> dict[str, Foe]:
        return {foe.id: foe for foe in self.all_foes}

    @cached_property
    def bestiary(self) -> tuple[Foe, ...]:
        return tuple(foe for foe in self.foes.values() if foe.bestiary)

    @cached_property
    def foe_blank(self) -> Blank:
        return choice("foe", "Foe", ((foe.id, foe.name) for foe in self.bestiary))

    @cached_property
    def scene_blank(self) -> Blank:
        return choice("scene", "Scene", ((scene.id, scene.title) for scene in self.scenes.values()))

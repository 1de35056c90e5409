"""Every name that a story's conditions and texts mention, so that a misspelt one can be reported."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from katabasis.games.cerberus.story.adventure import Adventure, Scene, Wish
from katabasis.games.cerberus.story.conditions import NAMING, terms_of
from katabasis.games.cerberus.story.ways import ways_of


class Mention(NamedTuple):
    key: str
    kind: Literal["flag", "score", "head", "person", "wish"]
    name: str


def mentions_in_story(story: Adventure, flags: Container[str]) -> Iterator[tuple[str, Mention]]:
    """Each with its place."""
    for wish in story.wishes:
        yield from ((f'wish "{wish.id}"', one) for one in _in_wish(wish, flags))
    for scene in story.scenes:
        yield from ((f'scene "{scene.id}"', one) for one in _in_scene(scene, flags))


def _in_scene(scene: Scene, flags: Container[str]) -> Iterator[Mention]:
    ways, choices = ways_of(scene), scene.choices
    hints = [hint for choice in choices for hint in choice.hints]
    conditional: dict[str, Iterable[Any]] = {
        "asides": scene.asides,
        "choices": choices,
        "choices.hints": hints,
        "next": scene.next,
        "people.readings": [one for person in scene.people for one in person.readings],
        "edges": scene.edges,
        "whispers": scene.whispers,
    }
    yield from (Mention("clear", "flag", flag) for flag in scene.clear)
    yield from _in_texts(
        "text", scene.text, scene.again, *(one.text for one in scene.asides + scene.whispers)
    )
    for key, _, way in ways:
        yield from (Mention(f"{key}.clear", "flag", flag) for flag in way.clear)
        yield Mention(f"{key}.who", "head", way.who)
        yield from _in_texts(f"{key}.text", way.text)
    for key, items in conditional.items():
        yield from in_conditions(f"{key}.when", [one for item in items for one in item.when], flags)
    for key, aimed in (("choices.hints", hints), ("edges", scene.edges), ("whispers", scene.whispers)):
        yield from (Mention(f"{key}.who", "head", one.who) for one in aimed)
    for choice in choices:
        yield from (Mention("choices.trusts", "person", one) for one in [choice.trusts] if one)
        yield from (Mention("choices.serves", "wish", one) for one in choice.serves)
        yield from (Mention("choices.spoils", "wish", one) for one in choice.spoils)


def _in_wish(wish: Wish, flags: Container[str]) -> Iterator[Mention]:
    yield from in_conditions("when", wish.when, flags)
    for key in ("granted", "denied", "lost"):
        yield from _in_texts(key, getattr(wish, key))


def in_conditions(key: str, conditions: Iterable[str], flags: Container[str]) -> Iterator[Mention]:
    for term in (term for one in conditions for term in terms_of(one) if term.text not in flags):
        if term.who:
            yield Mention(key, "head", term.who)
        if not (term.name == "led" and term.who):
            yield Mention(key, "score" if term.sign else "flag", term.name)


def _in_texts(key: str, *texts: str) -> Iterator[Mention]:
    for text in texts:
        yield from (Mention(key, "flag", one[2].strip().lower()) for one in NAMING.finditer(text) if one[2])

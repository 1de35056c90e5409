"""A story that cannot end, because each way to an ending needs a flag that is set only beyond it.

Every doubt is settled in the story's favour: a flag once set stays set, and any `not` or score may hold.
So a story that can end is never reported, though one that cannot may be missed.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from katabasis.engine.library import Flaw
from katabasis.games.cerberus.story.adventure import Adventure, Scene, Way
from katabasis.games.cerberus.story.conditions import UNDER_RIVALS, Term, terms_of
from katabasis.games.cerberus.story.ways import ways_of


class _Door(NamedTuple):
    scene: str
    key: str
    when: tuple[str, ...]
    way: Way


def locked_doors(story: Adventure) -> Iterator[Flaw]:
    scenes = {scene.id: scene for scene in story.scenes}
    doors, reached, flags = [_Door("", "", (), Way(story.scenes[0].id))], set[str](), set[str]()
    waiting_for: defaultdict[str, list[_Door]] = defaultdict(list)
    opened = set[_Door]()
    while doors:
        door = doors.pop()
        if door in opened:
            continue
        if missing := _missing(door, flags):
            for flag in missing:
                waiting_for[flag].append(door)
            continue
        opened.add(door)
        scene, found = scenes[door.way.to], set(door.way.set)
        if scene.ending:
            return
        if scene.id not in reached:
            reached.add(scene.id)
            found.update(scene.set, [f"seen-{scene.id}"], *(person.set for person in scene.people))
            doors += _doors(scene)
        flags |= found
        doors += [one for flag in sorted(found) for one in waiting_for.pop(flag, ())]
    yield Flaw("", "", "the story cannot end: no ending can be reached from its first scene")
    for door in dict.fromkeys(one for held in waiting_for.values() for one in held if one not in opened):
        reason = f"needs “{_missing(door, flags)[-1]}”, which is set only where the heads cannot get to"
        yield Flaw(f'scene "{door.scene}"', f"{door.key}.when", reason)


def _doors(scene: Scene) -> Iterator[_Door]:
    for choice in scene.choices:
        yield from (_Door(scene.id, "choices", choice.when, way) for way in (choice, choice.fail) if way)
    for way in scene.next:
        yield _Door(scene.id, "next", way.when, way)
        if not way.when:
            break
    if not (scene.choices or scene.next):
        yield from (_Door(scene.id, key, (), way) for key, _, way in ways_of(scene))


def _missing(door: _Door, flags: Collection[str]) -> list[str]:
    """The flags, any one of which would meet the first condition that cannot hold yet."""
    for terms in map(terms_of, door.when):
        if not any(_may_hold(term, flags) for term in terms):
            return [flag for term in terms for flag in dict.fromkeys((term.text, term.name))]
    return []


def _may_hold(term: Term, flags: Collection[str]) -> bool:
    given = term.name == UNDER_RIVALS or term.name.startswith(("has-", "culprit-"))
    unknowable = not term.wanted or bool(term.sign) or (term.name == "led" and bool(term.who))
    return given or unknowable or term.text in flags or term.name in flags

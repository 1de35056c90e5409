"""Starting a story part of the way through, so that its author can try one scene."""

from itertools import chain

from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed
from katabasis.games.cerberus.story.adventure import Adventure, Scene
from katabasis.games.cerberus.story.conditions import is_remembered
from katabasis.games.cerberus.story.flaws import flags_set, unknown
from katabasis.games.cerberus.story.mentions import mentions_in_story
from katabasis.games.cerberus.story.ways import ways_of

MOST_FLAGS = 100


def opening_at(story: Adventure, name: str) -> Adventure:
    scenes = {scene.id: scene for scene in story.scenes}
    name = name.strip().lower()
    for flaw in unknown("", "", "scene", name, scenes):
        raise Malformed(f"In “{story.title}” {flaw.reason}")
    scene = scenes.pop(name)
    # A place would make a scene that only steers the story show itself.
    if scene.text and not scene.place:
        scene = replace(scene, place=_place_before(story, scene))
    return replace(story, scenes=(scene, *scenes.values()))


def _place_before(story: Adventure, scene: Scene) -> str | None:
    """That of the nearest scene which leads here."""
    seen, edge = {scene.id}, {scene.id}
    while edge and scene is not story.scenes[0]:
        before = [
            one for one in story.scenes if one.id not in seen and any(w.to in edge for *_, w in ways_of(one))
        ]
        if place := next((one.place for one in before if one.place), None):
            return place
        seen |= (edge := {one.id for one in before})
    return None


def flags_asked_about(story: Adventure, scene: str = "") -> list[str]:
    """That scene's come first. The monster's powers and the culprit are the game's own to set."""
    known, here = flags_set(story), f'scene "{scene}"'
    asked = sorted(
        (place != here, one.name) for place, one in mentions_in_story(story, ()) if one.kind == "flag"
    )
    flags = dict.fromkeys(flag for _, flag in asked)
    return [flag for flag in flags if is_remembered(flag) or (flag in known and not _is_drawn(flag))]


def read_flags(story: Adventure, typed: str) -> tuple[str, ...]:
    flags = tuple(dict.fromkeys(filter(None, (one.strip() for one in typed.lower().split(",")))))
    if len(flags) > MOST_FLAGS:
        raise Malformed(f"A story can start with at most {MOST_FLAGS} flags.")
    known = {flag for flag in chain(flags_set(story), flags_asked_about(story)) if not _is_drawn(flag)}
    for flag in flags:
        for flaw in unknown("", "", "flag", flag, known):
            raise Malformed(
                f"In “{story.title}” {flaw.reason.replace('flag', 'flag to start with called', 1)}"
            )
    return flags


def _is_drawn(flag: str) -> bool:
    return flag.startswith(("has-", "culprit-"))

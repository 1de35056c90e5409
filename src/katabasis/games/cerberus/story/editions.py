"""A story or a foe as it is played under one set of rules. The Muse's book holds these."""

from functools import lru_cache
from typing import Any

from katabasis.engine.frozen import replace
from katabasis.games.cerberus.story.adventure import Adventure, Foe, Scene, Way


def foe_under(foe: Foe, *, rivals: bool) -> Foe:
    fitted: Foe = _with_rivals_numbers(foe) if rivals else foe
    return fitted


# Tables of one story share one edition of it.
@lru_cache(maxsize=32)
def story_under(story: Adventure, *, rivals: bool) -> Adventure:
    if not (rivals or story.plain_classic):
        return story
    return replace(story, scenes=tuple(map(_for_rivals if rivals else _plain, story.scenes)))


def _with_rivals_numbers(item: Any) -> Any:
    numbers = getattr(item, "rivals", None)
    given = {name: value for name, value in vars(numbers).items() if value is not None} if numbers else {}
    return replace(item, **given) if given else item


def _for_rivals(scene: Scene) -> Scene:
    return replace(
        scene,
        task=_with_rivals_numbers(scene.task),
        mental=_with_rivals_numbers(scene.mental),
        choices=tuple(map(_with_rivals_numbers, scene.choices)),
        people=tuple(map(_with_rivals_numbers, scene.people)),
    )


def _plain(scene: Scene) -> Scene:
    return replace(
        scene,
        edges=(),
        whispers=(),
        choices=tuple(map(_costless, scene.choices)),
        next=tuple(map(_costless, scene.next)),
        task=_costless(scene.task),
        fight=_costless(scene.fight),
        mental=_costless(scene.mental),
    )


def _costless(item: Any) -> Any:
    """A way, a trial or nothing, with every way in it."""
    if item is None:
        return None
    item = replace(item, **{name: _costless(way) for name, way in vars(item).items() if isinstance(way, Way)})
    return replace(item, stamina=0, ego=0, treats=0) if isinstance(item, Way) else item

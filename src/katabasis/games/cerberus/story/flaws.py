"""What can be wrong with an adventure or a monster whose every field is well formed."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from heapq import nlargest
from typing import get_args

from katabasis.engine.library import Flaw, Library
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.story.adventure import Adventure, Choice, Craving, Foe, Mystery, Scene, Temper
from katabasis.games.cerberus.story.conditions import (
    BODY_SCORES,
    HEAD_SCORES,
    SAGA_SCORES,
    UNDER_RIVALS,
    is_remembered,
)
from katabasis.games.cerberus.story.mentions import Mention, mentions_in_story
from katabasis.games.cerberus.story.mystery import can_be_deduced
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.odds.powers import POWERS, effect_of

WAYS_ON = ("choices", "task", "fight", "mental", "next", "ending")


def flaws_of(item: object, library: Library) -> Iterable[Flaw]:
    if isinstance(item, Adventure):
        return _adventure(item, library)
    return _monster(item) if isinstance(item, Monster) else ()


def unknown(place: str, field: str, kind: str, name: str | None, known: Collection[str]) -> Iterator[Flaw]:
    if name is not None and name not in known:
        hint = "".join(
            f"; did you mean “{near}”?" for near in get_close_matches(name, _alike(name, known), 1)
        )
        yield Flaw(place, field, f"there is no {kind} “{name}”{hint}")


def _alike(name: str, known: Collection[str]) -> list[str]:
    """The few that share most pairs of letters with it. difflib is too slow for a long story's flags."""
    pairs = {name[at : at + 2] for at in range(len(name) - 1)}
    return nlargest(20, sorted(known), key=lambda one: 2 * sum(map(one.__contains__, pairs)) - len(one))


def repeated(kind: str, ids: Iterable[str], within: str = "") -> Iterator[Flaw]:
    for name, count in Counter(ids).items():
        if count > 1:
            yield Flaw(f'{within}{kind} "{name}"', "id", f"is used by more than one {kind}")


def _monster(monster: Monster) -> Iterator[Flaw]:
    yield from repeated("head", (head.id for head in monster.heads))
    for head in monster.heads:
        place = f'head "{head.id}"'
        if head.id == "muse":
            yield Flaw(place, "id", "is the name of the Muse's seat")
        if not re.fullmatch(r"[a-z0-9_-]+", head.id):
            yield Flaw(place, "id", "names a seat in links, so use only a to z, digits, - and _")
        if len(set(head.powers)) < len(head.powers):
            yield Flaw(place, "powers", "names a power twice")
    if (monster.most_heads or 0) > len(monster.heads):
        yield Flaw("", "most_heads", f"should be at most {len(monster.heads)}, the number of heads listed")
    elif not monster.sizes:
        yield Flaw("", "fewest_heads", f"should be at most {monster.sizes.stop - 1}")


def _adventure(story: Adventure, library: Library) -> Iterator[Flaw]:
    if story.id == "none":
        yield Flaw("", "id", "“none” means free play; choose another")
    yield from unknown("", "monster", "monster", story.monster, library.shelf(Monster))
    yield from repeated("scene", (scene.id for scene in story.scenes))
    yield from repeated("place", (place.id for place in story.places))
    yield from repeated("wish", (wish.id for wish in story.wishes))
    scenes, names = {scene.id for scene in story.scenes}, names_in(story, library)
    for place, mention in mentions_in_story(story, names["flag"]):
        # What other nights have left is checked with the saga.
        if not (mention.kind == "flag" and is_remembered(mention.name)):
            yield from misnamed(place, [mention], names)
    for scene in story.scenes:
        place = f'scene "{scene.id}"'
        yield from unknown(place, "place", "place", scene.place, [spot.id for spot in story.places])
        for key, _, way in ways_of(scene):
            yield from unknown(place, f"{key}.to", "scene", way.to, scenes)
        for foe in scene.fight.foes if scene.fight else ():
            yield from unknown(place, "fight.foes", "foe", foe, library.shelf(Foe))
        yield from _scene(scene, place)
        yield from _mystery_scene(scene, place, story.mystery)
    yield from _routes(story)
    if story.mystery:
        yield from _mystery(story.mystery, sum(scene.clue for scene in story.scenes))


def _scene(scene: Scene, place: str) -> Iterator[Flaw]:
    given = [key for key in WAYS_ON if getattr(scene, key)]
    if not given:
        yield Flaw(place, "", f"cannot be left; give it one of {', '.join(WAYS_ON)}")
    if len(given) > 1:
        yield Flaw(place, given[1], f"a scene has exactly one way on, and this has {' and '.join(given)}")
    if scene.choices and all(one.when or one.once or one.power for one in scene.choices):
        yield Flaw(place, "choices", "one must be always open, with no when, once or power")
    if scene.next and scene.next[-1].when:
        yield Flaw(place, "next.when", "the last must have no condition, or the scene cannot be left")
    if scene.people and not scene.choices:
        yield Flaw(place, "people", "can be read only in a scene with choices")
    if scene.edges and not (scene.task or scene.fight or scene.mental):
        yield Flaw(place, "edges", "need a task, fight or mental attack to add dice to")
    for number, choice in enumerate(scene.choices, 1):
        yield from _choice(choice, f"{place}, choice {number}")
    yield from repeated("person", (person.id for person in scene.people), f"{place}, ")
    for person in scene.people:
        if person.readings[-1].when:
            yield Flaw(f'{place}, person "{person.id}"', "readings.when", "the last must have no condition")


def _choice(choice: Choice, place: str) -> Iterator[Flaw]:
    if not choice.label:
        yield Flaw(place, "label", "is missing")
    if choice.fail and effect_of(choice.power).resisted != "always":
        yield Flaw(place, "fail", 'only a choice with power = "terror" can fail')


def flags_set(story: Adventure) -> set[str]:
    flags = {f"has-{power}" for power in POWERS}
    for scene in story.scenes:
        flags.update(scene.set, [f"seen-{scene.id}"])
        flags.update(*(way.set for *_, way in ways_of(scene)), *(person.set for person in scene.people))
    suspects = story.mystery.suspects if story.mystery else ()
    return flags | {f"culprit-{suspect.id}" for suspect in suspects}


def misnamed(place: str, mentions: Iterable[Mention], names: Mapping[str, Collection[str]]) -> Iterator[Flaw]:
    for key, kind, name in mentions:
        for flaw in unknown(place, key, kind, name, names[kind]):
            yield flaw._replace(reason=flaw.reason.replace("there is no flag", "nothing sets the flag", 1))


def names_in(story: Adventure, library: Library) -> dict[str, Collection[str]]:
    monster = library.shelf(Monster).get(story.monster)
    heads = [head.id for head in monster.heads] if monster else []
    return {
        "flag": flags_set(story) | {UNDER_RIVALS},
        "score": BODY_SCORES + HEAD_SCORES + SAGA_SCORES,
        "head": ["leader", "others", "all", "me", *heads, *get_args(Temper), *get_args(Craving)],
        "person": {person.id for scene in story.scenes for person in scene.people},
        "wish": [wish.id for wish in story.wishes],
    }


def _routes(story: Adventure) -> Iterator[Flaw]:
    onward: defaultdict[str, set[str]] = defaultdict(set)
    back: defaultdict[str, set[str]] = defaultdict(set)
    for scene in story.scenes:
        for *_, way in ways_of(scene):
            onward[scene.id].add(way.to)
            back[way.to].add(scene.id)
    # A misspelt scene or a dead end is reported where it is, and not again at every scene before it.
    unwritten = back.keys() - {scene.id for scene in story.scenes}
    last = {scene.id for scene in story.scenes if scene.ending or not onward[scene.id]}
    reached, finishing = spread({story.scenes[0].id}, onward), spread(last | unwritten, back)
    for scene in story.scenes:
        if scene.id not in reached and not unwritten:
            yield Flaw(f'scene "{scene.id}"', "", "cannot be reached from the first scene")
        elif scene.id not in finishing:
            yield Flaw(f'scene "{scene.id}"', "", "no ending can be reached from here")


def spread(start: set[str], links: Mapping[str, set[str]]) -> set[str]:
    found, edge = set(start), start
    while edge := {there for here in edge for there in links.get(here, ())} - found:
        found |= edge
    return found


def _mystery_scene(scene: Scene, place: str, mystery: Mystery | None) -> Iterator[Flaw]:
    if scene.clue and not mystery:
        yield Flaw(place, "clue", "needs the adventure to have a mystery")
    suspects = [suspect.id for suspect in mystery.suspects] if mystery else []
    for choice in scene.choices:
        yield from unknown(place, "choices.accuses", "suspect", choice.accuses, suspects)


def _mystery(mystery: Mystery, clue_scenes: int) -> Iterator[Flaw]:
    yield from repeated("suspect", (suspect.id for suspect in mystery.suspects))
    yield from repeated("clue", (clue.id for clue in mystery.clues))
    traits = {trait for suspect in mystery.suspects for trait in suspect.traits}
    for clue in mystery.clues:
        yield from unknown(f'clue "{clue.id}"', "trait", "suspect with the trait", clue.trait, traits)
    for suspect in mystery.suspects:
        if not can_be_deduced(mystery, suspect, clue_scenes):
            yield Flaw(
                f'suspect "{suspect.id}"',
                "traits",
                f"cannot be deduced: the {clue_scenes} clue scenes need as many true clues, on different "
                "traits, that together clear every other suspect while none does so alone",
            )

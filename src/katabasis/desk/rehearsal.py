"""A story made ready to be tried before it is finished."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import tomli_w

from katabasis.content import library_with
from katabasis.content.faults import FaultyPack
from katabasis.content.packs import Pack, sections
from katabasis.desk.marks import with_draft
from katabasis.desk.outline import Outline, outline_of
from katabasis.desk.sheet import Sheet
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.engine.refusal import Malformed
from katabasis.games import game_named
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.cerberus.story.flaws import spread

GAME = "cerberus"
MEND_FIRST = "Mend the faults in the text first."


class Rehearsal(NamedTuple):
    packs: list[Pack]
    """The draft is the last."""
    library: Library
    story: Adventure

    def options(self, rules: str, scene: str = "", flags: Sequence[str] = ()) -> dict[str, str]:
        alone = self.library.shelf(Monster)[self.story.monster].sizes[0] == 1
        rules = "classic" if alone else rules
        return {"adventure": self.story.id, "rules": rules, "scene": scene, "flags": ",".join(flags)}


def story_in(text: str, number: int) -> tuple[Sheet, Outline]:
    sheet = Sheet(text)
    if story := outline_of(sheet, number):
        return sheet, story
    raise Malformed("This pack has no [[adventure]]." if sheet.readable else MEND_FIRST)


def rehearsal_of(text: str, number: int, beside: Sequence[Pack]) -> Rehearsal:
    sheet, story = story_in(text, number)
    if not story.scenes:
        raise Malformed("This story has no scenes yet.")
    unfinished = story.unwritten or story.unreachable or story.dead_ends or story.part.get("saga_only")
    packs = with_draft(beside, _propped_up(sheet, story) if unfinished else sheet.text)
    library = _library(packs)
    return Rehearsal(packs, library, library.shelf(Adventure)[story.id])


def table_for(text: str, number: int, rules: str, beside: Sequence[Pack]) -> tuple[AnyGame, dict[str, str]]:
    """The game and options that play a finished pack: its saga, the story in hand, or what else it has."""
    sheet, packs = Sheet(text), with_draft(beside, text)
    library, story = _library(packs), outline_of(sheet, number)
    written: list[tuple[AnyGame, Any]] = [
        (game, library.shelf(kind)[part.word("id")])
        for section, (game, kind) in sections().items()
        for part in sheet.top.under(section)
    ]
    if not written:
        raise Malformed("This pack holds nothing to play yet.")
    game = game_named(GAME) if story else written[0][0]
    options = {**game.first_game, **game.options_for([item for _, item in written])}
    if "saga" in options:
        return game, options
    if story:
        return game, Rehearsal(packs, library, library.shelf(Adventure)[story.id]).options(rules)
    return game, options | ({"rules": "classic"} if "monster" in options else {})


def _library(packs: list[Pack]) -> Library:
    try:
        return library_with(packs)
    except FaultyPack:
        raise Malformed(MEND_FIRST) from None


def _propped_up(sheet: Sheet, story: Outline) -> str:
    """The story ends wherever the writing does, and scenes that nothing leads to can still be started at."""
    pack = written = deepcopy(sheet.top.value)
    for step in story.part.path:
        written = written[step]
    if not isinstance(scenes := written["scenes"], list):
        raise Malformed(MEND_FIRST)
    written["saga_only"] = False
    for scene in story.scenes.values():
        if not scene.kind:
            scenes[int(scene.part.path[-1])]["ending"] = "bad"
    scenes += [_not_written(name) for name in story.unwritten]
    if story.unreachable:
        scenes.insert(0, _hallway(story))
    return tomli_w.dumps(pack)


def _not_written(name: str) -> dict[str, Any]:
    return {
        "id": name,
        "title": "Not written yet",
        "text": f"The scene “{name}” comes next.",
        "ending": "bad",
    }


def _hallway(story: Outline) -> dict[str, Any]:
    """It shows nothing and always takes its first way. The others only satisfy the loader."""
    doors, reached = [], set[str]()
    for name in story.scenes:
        if name not in reached:
            doors.append({"to": name})
            reached |= spread({name}, story.onward)
    return {"id": "(start)", "title": "The start", "text": "", "next": doors}

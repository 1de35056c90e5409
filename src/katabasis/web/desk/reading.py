"""All that the desk's page is told about a text as it is typed."""

from collections.abc import Sequence
from typing import Any

from katabasis.content.packs import Pack
from katabasis.desk.marks import marks_on
from katabasis.desk.outline import Outline, outline_of
from katabasis.desk.rehearsal import story_in
from katabasis.desk.sheet import Sheet
from katabasis.desk.traffic import Traffic
from katabasis.engine.refusal import Refusal
from katabasis.web.desk.graph import graph_of, tracks_of

MOST_STORIES = 50


def reading_of(text: str, number: int, beside: Sequence[Pack]) -> dict[str, Any]:
    """`number` is the story to draw. A text that is not TOML has only marks, and the page keeps the rest."""
    sheet = Sheet(text)
    marks = marks_on(sheet, beside)
    reading: dict[str, Any] = {"marks": [mark._asdict() for mark in marks], "readable": sheet.readable}
    reading["stories"] = [
        {"title": story.text("title"), "line": sheet.line_of(story.path)}
        for story in sheet.top.under("adventure")[:MOST_STORIES]
    ]
    story = outline_of(sheet, number)
    if not (story and story.scenes):
        return reading | {
            "scenes": [],
            "graph": "",
            "why": "Only an [[adventure]] with scenes has a graph.",
        }
    reading["scenes"] = scenes = _scenes(sheet, story)
    faulty = {one["id"] for one in scenes for mark in marks if one["line"] <= mark.line <= one["last"]}
    try:
        return reading | {"graph": graph_of(story, faulty).draw()}
    except Refusal as refusal:
        return reading | {"graph": "", "why": refusal.reason}


def _scenes(sheet: Sheet, story: Outline) -> list[dict[str, Any]]:
    return [
        {
            "id": scene.id,
            "title": story.names[scene.id],
            "line": sheet.line_of(scene.part.path),
            "last": sheet.line_at(sheet.end_of(scene.part)),
            "picture": scene.part.text("picture"),
            "ways": [link._asdict() for link in scene.links],
        }
        for scene in story.scenes.values()
    ]


def tracked(text: str, number: int, traffic: Traffic) -> dict[str, str]:
    _, story = story_in(text, number)
    return {"graph": graph_of(story, set(), traffic).draw(), "tracks": tracks_of(story, traffic).draw()}

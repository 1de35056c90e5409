"""What a draft can start from: the example, or a copy of a story of ours."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from katabasis.content import our_packs
from katabasis.desk.edits import quoted, rewritten
from katabasis.desk.sheet import Part, Sheet
from katabasis.desk.spans import Span


class Start(NamedTuple):
    title: str
    blurb: str
    size: str
    text: str


def example() -> str:
    return (files(__package__) / "example.toml").read_text(encoding="utf-8")


@cache
def copies() -> dict[str, Start]:
    """By the names of their files, the shortest story first and sagas last."""
    found = []
    for pack in our_packs():
        sheet = Sheet(pack.text)
        for story in (sheet.top.under("saga") or sheet.top.under("adventure"))[:1]:
            scenes = len(story.under("scenes"))
            size = f"{scenes} scenes" if scenes else f"A saga of {len(story.under('nights')) + 1} nights"
            start = Start(story.text("title"), story.text("blurb"), size, rewritten(sheet, _made_mine(sheet)))
            found.append((not scenes, scenes, pack.name.removesuffix(".toml"), start))
    return {name: start for *_, name, start in sorted(found)}


def _made_mine(sheet: Sheet) -> Iterator[tuple[Span, str]]:
    """Everything in the file takes a new id, so that the copy stands beside ours."""

    def mine(part: Part) -> tuple[Span, str]:
        return sheet.spans[part.path], quoted(f"my-{part.value}")

    foes = {foe.get("id") for foe in sheet.top.under("foe")}
    for section in ("foe", "adventure", "saga"):
        yield from (mine(item.under("id")[0]) for item in sheet.top.under(section))
    for story in sheet.top.under("adventure") + sheet.top.under("saga"):
        yield sheet.spans[*story.path, "title"], quoted(f"{story.get('title')} (my copy)")
        yield from ((sheet.spans[one.path], "false") for one in story.under("saga_only"))
        fights = (fight for scene in story.under("scenes") for fight in scene.under("fight"))
        yield from (mine(foe) for fight in fights for foe in fight.under("foes") if foe.value in foes)

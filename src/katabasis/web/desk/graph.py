"""A story drawn as a graph, with its faults and the bots' tracks on it."""

from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from katabasis.desk.layout import HEIGHT, WIDTH, Point, laid_out
from katabasis.desk.outline import Link, Outline
from katabasis.desk.traffic import Traffic
from katabasis.web.regions import View
from katabasis.web.rendering import rounded

_KINDS = {"mental": "mind", "next": "goes on", "good": "good ending", "bad": "bad ending"}
MOST_LOSSES_NAMED = 3


class Box(NamedTuple):
    id: str
    title: str
    lines: tuple[str, ...]
    note: str
    looks: str
    corner: Point
    visits: str
    losses: str


class Arrow(NamedTuple):
    start: str
    end: str
    points: str
    label: str
    looks: str
    width: float


@dataclass(frozen=True)
class Graph(View):
    template = "desk/graph.html"
    size: Point
    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...]
    box: Point = (WIDTH, HEIGHT)


@dataclass(frozen=True)
class Tracks(View):
    template = "desk/tracks.html"
    games: int
    good: str
    stuck: int
    losses: tuple[tuple[str, str, str], ...]
    """Each scene's id and title, and the share of games that lost there."""
    unvisited: int


def graph_of(story: Outline, faulty: set[str], traffic: Traffic | None = None) -> Graph:
    numbers = {name: number for number, name in enumerate([*story.scenes, *story.unwritten])}
    ways: dict[tuple[str, str], list[Link]] = {}
    for scene in story.scenes.values():
        for link in scene.links:
            ways.setdefault((scene.id, link.to), []).append(link)
    layout = laid_out(len(numbers), tuple((numbers[start], numbers[end]) for start, end in ways))
    boxes = (
        _box(story, name, corner, name in faulty, traffic)
        for name, corner in zip(numbers, layout.corners, strict=True)
    )
    arrows = (
        _arrow(ends, links, points, traffic)
        for (ends, links), points in zip(ways.items(), layout.arrows, strict=True)
    )
    return Graph(layout.size, tuple(boxes), tuple(arrows))


def _box(story: Outline, name: str, corner: Point, faulty: bool, traffic: Traffic | None) -> Box:
    scene = story.scenes.get(name)
    troubles = {
        "unwritten": not scene,
        "dead-end": name in story.dead_ends,
        "unreachable": name in story.unreachable,
    }
    looks = [trouble for trouble, found in troubles.items() if found] or ["faulty"] * faulty
    note = (
        ", ".join(looks)
        .replace("-", " ")
        .replace("unwritten", "tap to write it")
        .replace("faulty", "has a fault")
    )
    if scene:
        first = "start" if name == next(iter(story.scenes)) else ""
        note = note or " · ".join(filter(None, (first, _KINDS.get(scene.kind, scene.kind))))
        looks += [scene.kind, first]
    visits = losses = ""
    if traffic:
        visits = rounded(traffic.visits[name] / traffic.games)
        losses = rounded(traffic.losses[name] / traffic.games) if traffic.losses[name] else ""
        looks += ["unvisited"] * (not traffic.visits[name])
    title = story.names.get(name, name)[:150]
    lines = tuple(wrap(title, 18, max_lines=2, placeholder="…"))
    return Box(name, title, lines, note, " ".join(looks), corner, visits, losses)


def _arrow(
    ends: tuple[str, str], links: list[Link], points: tuple[Point, ...], traffic: Traffic | None
) -> Arrow:
    label, width = "\n".join(link.label[:120] for link in links), 1.5
    looks = "losing" if all(link.losing for link in links) else ""
    if traffic:
        share = traffic.steps[ends] / traffic.games
        label, width = f"{label}\n{rounded(share)} of games", round(1 + 3.5 * share, 1)
        looks += " trodden" if share else " unvisited"
    return Arrow(*ends, " ".join(f"{x},{y}" for x, y in points), label, looks, width)


def tracks_of(story: Outline, traffic: Traffic) -> Tracks:
    losses = (
        (name, story.names[name], rounded(count / traffic.games))
        for name, count in traffic.losses.most_common(MOST_LOSSES_NAMED)
    )
    unvisited = len(story.scenes.keys() - traffic.visits.keys())
    return Tracks(traffic.games, rounded(traffic.good / traffic.games), traffic.stuck, (*losses,), unvisited)

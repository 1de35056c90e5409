"""Changes that the desk makes to a text. Each leaves the rest as it was typed."""

import json
from collections.abc import Iterable
from itertools import count

from katabasis.desk.outline import Outline
from katabasis.desk.sheet import Sheet
from katabasis.desk.spans import Span
from katabasis.engine.refusal import Malformed

_WAYS_ON = {
    "choices": 'choices = [\n    {{ label = "One way", to = {0} }},\n'
    '    {{ label = "Another", to = {1} }},\n]',
    "task": 'task.label = "Try it"\ntask.against = "dynamic"\ntask.need = 2\n'
    "task.win = {{ to = {0} }}\ntask.lose = {{ to = {1} }}",
    "fight": 'fight.foes = ["shade"]\nfight.win = {{ to = {0} }}\nfight.lose = {{ to = {1} }}',
    "ending": 'ending = "good"',
}


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def rewritten(sheet: Sheet, changes: Iterable[tuple[Span, str]]) -> str:
    text = sheet.text
    for (start, end), new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def with_picture(sheet: Sheet, story: Outline, name: str, picture: str) -> str:
    if name not in story.scenes:
        raise Malformed(f"There is no scene “{name}”.")
    path = story.scenes[name].part.path
    if written := sheet.spans.get((*path, "picture")):
        return rewritten(sheet, [(written, quoted(picture))])
    after = (sheet.spans.get((*path, "title")) or sheet.spans[*path, "id"]).end
    if sheet.text[sheet.spans[path].start] == "{":
        return rewritten(sheet, [(Span(after, after), f", picture = {quoted(picture)}")])
    return _after_line(sheet, after, f"\npicture = {quoted(picture)}")


def with_scene(sheet: Sheet, story: Outline, name: str, kind: str, after: str) -> tuple[str, str]:
    """The text with a new scene to fill in, and that scene's id. It follows `after`, or comes last."""
    if kind not in _WAYS_ON:
        raise Malformed(f"A new scene has one of {', '.join(_WAYS_ON)}.")
    if (name := name.strip().lower()) in story.scenes:
        raise Malformed(f"There is already a scene “{name}”.")
    listed = sheet.spans.get((*story.part.path, "scenes"))
    if listed and not sheet.text.startswith("[[", listed.start):
        raise Malformed("The desk adds scenes only where each has its own [[adventure.scenes]] heading.")
    taken = {name, *story.scenes, *story.unwritten}
    free = (one for number in count(len(story.scenes) + 1) if (one := f"scene-{number}") not in taken)
    name = name or next(free)
    lines = (
        "\n\n[[adventure.scenes]]",
        f"id = {quoted(name)}",
        f"title = {quoted(name.replace('-', ' ').capitalize())}",
        'text = "What happens here?"',
        _WAYS_ON[kind].format(quoted(next(free)), quoted(next(free))),
    )
    before = story.scenes[after].part if after in story.scenes else story.part
    return _after_line(sheet, sheet.end_of(before), "\n".join(lines)), name


def _after_line(sheet: Sheet, offset: int, more: str) -> str:
    end = (sheet.text + "\n").index("\n", offset)
    return rewritten(sheet, [(Span(end, end), more)])

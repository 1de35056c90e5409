"""What a screen may sound or read aloud. It is made from the seat's own log, so it tells nothing more."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from katabasis.engine.events import Event
from katabasis.web.look import Look
from katabasis.web.regions import View

Sound = Literal["dice", "bark", "lyre", "story"]
"""A lyre opens a scene. Its words, and those of `story`, can be read aloud."""

MOST_CUES = 6


class Cue(NamedTuple):
    number: int
    sound: Sound
    words: str


@dataclass(frozen=True)
class Cues(View):
    template = "table/cues.html"
    cues: tuple[Cue, ...]


def cues(look: Look[Any], sounds: Mapping[type[Event], Sound]) -> Cues:
    found = [
        Cue(line.number, sound, line.text if look.tv and sound in ("lyre", "story") else "")
        for line in look.log
        if (sound := sounds.get(type(line.event)))
    ]
    return Cues(tuple(found[-MOST_CUES:]))

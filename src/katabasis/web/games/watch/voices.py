"""Who tells the story now. A player is given a prompt, and a bot speaks the card's line."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.game import Seat
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.games.watch.text.cues import Cue, cues
from katabasis.web.look import Look
from katabasis.web.regions import View


class Voice(NamedTuple):
    seat: Seat
    prompt: str = ""
    line: str = ""
    yours: bool = False


@dataclass(frozen=True)
class Voices(View):
    template = "watch/voices.html"
    voices: tuple[Voice, ...]


def voices(look: Look[Watch]) -> Voices | None:
    watch = look.known
    cued = voices_of(look, cues(watch), bots_speak=watch.bids_open)
    said = tuple(Voice(SEATS[told.seat], line=told.line) for told in watch.said)
    return Voices(cued + said) if cued or said else None


def voices_of(look: Look[Watch], cued: Sequence[Cue], *, bots_speak: bool) -> tuple[Voice, ...]:
    heard = []
    for cue in cued:
        if cue.seat in look.humans:
            prompt = " ".join(prompts_for(cued, cue.seat))
            heard.append(Voice(SEATS[cue.seat], prompt, yours=cue.seat == look.seat))
        elif bots_speak and cue.line:
            heard.append(Voice(SEATS[cue.seat], line=cue.line))
    return tuple(dict.fromkeys(heard))


def prompts_for(cued: Sequence[Cue], head: Head) -> tuple[str, ...]:
    return tuple(cue.prompt for cue in cued if cue.seat == head)

"""The Watch's screen: where each region goes, and its view."""

from dataclasses import dataclass

from katabasis.engine.events import Event
from katabasis.games.watch import events
from katabasis.games.watch.events import Head
from katabasis.games.watch.state import Watch
from katabasis.web.beats import is_new_here
from katabasis.web.cues import Sound
from katabasis.web.games import GameScreen
from katabasis.web.games.watch.advice import advice
from katabasis.web.games.watch.beast import beast
from katabasis.web.games.watch.cards import at_the_gate
from katabasis.web.games.watch.dialogs import dialogs
from katabasis.web.games.watch.dock import dock
from katabasis.web.games.watch.ending import ending
from katabasis.web.games.watch.heads import heads
from katabasis.web.games.watch.night import Cornered, night, proclamation, welcome
from katabasis.web.games.watch.omens import omens
from katabasis.web.games.watch.options import options
from katabasis.web.games.watch.outcome import outcome
from katabasis.web.games.watch.sides import sides
from katabasis.web.games.watch.stage.now import stage
from katabasis.web.games.watch.struggle import struggle
from katabasis.web.games.watch.unseen import unseen
from katabasis.web.games.watch.voices import voices
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Gate(View):
    template = "watch/gate.html"
    phase: str
    choosing: bool
    card_read: bool


@dataclass(frozen=True)
class Table(View):
    template = "watch/table.html"


@dataclass(frozen=True)
class Menu(View):
    template = "watch/menu.html"
    print_url: str


def regions(look: Look[Watch]) -> Regions:
    watch = look.known
    me = next((head for head in watch.heads if head == look.seat), None)
    new = unseen(look)
    return {
        "game": Table(),
        "game-menu": Menu(f"{look.base}/print/cards"),
        "night": night(watch, me),
        "outcome": outcome(look) if new.dice else None,
        "sides": sides(watch) if new.dice else None,
        "struggle": struggle(watch) if new.dominate else None,
        "voices": voices(look),
        **({"gate": ending(look, watch.end)} if watch.end else _in_play(look, me)),
        **dialogs(look, me),
    }


def _in_play(look: Look[Watch], me: Head | None) -> Regions:
    watch = look.known
    return {
        "gate": Gate(watch.phase, bool(watch.hand), bool(watch.card) and not watch.card_is_fresh),
        "beast": beast(watch),
        "card": at_the_gate(watch),
        **heads(look),
        "welcome": welcome(watch, me) if me and is_new_here(look) else None,
        "proclamation": proclamation(watch),
        "omens": omens(watch),
        "cornered": Cornered() if watch.cornered and not watch.bids_open else None,
        "dock": dock(look, me) if me and look.moves.one("narrate") else None,
    }


def in_the_open(public: Watch, seat: str) -> bool:
    return public.phase in ("dominate", "roll", "points")


_SOUNDS: dict[type[Event], Sound] = {
    events.RoundRolled: "dice",
    events.CollarContested: "bark",
    events.MissionPlayed: "lyre",
    events.FinaleBegan: "lyre",
    events.Narrated: "story",
    events.WatchEnded: "story",
}

SCREEN = GameScreen(
    regions, options, {"advice": advice}, in_the_open=in_the_open, sounds=_SOUNDS, stage=stage
)

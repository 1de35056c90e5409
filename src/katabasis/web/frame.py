"""The regions around any game: the bar, who is awaited, the log and the menu."""

from dataclasses import dataclass
from typing import Any

from katabasis.play.live import LiveTable
from katabasis.web.controls import Control
from katabasis.web.cues import cues
from katabasis.web.games import screen_for
from katabasis.web.look import Look
from katabasis.web.places import others_awaited
from katabasis.web.prompts import prompts, table_dock
from katabasis.web.regions import Regions, View
from katabasis.web.undoing import undo_regions

LONGEST_LOG_LINE = 240


@dataclass(frozen=True)
class Frame(View):
    template = "table/frame.html"
    seat: str
    opened: str
    revision: int
    awaited: bool


@dataclass(frozen=True)
class Bar(View):
    template = "table/bar.html"
    heading: str
    rules_url: str


@dataclass(frozen=True)
class Waiting(View):
    template = "table/waiting.html"
    you: str
    """This seat's name, if it is awaited."""
    others: str


@dataclass(frozen=True)
class Log(View):
    template = "table/recent.html"
    lines: tuple[tuple[int, str], ...]
    url: str


@dataclass(frozen=True)
class Keep(View):
    """A game places it at its ending."""

    template = "table/keep.html"
    url: str


@dataclass(frozen=True)
class Menu(View):
    template = "table/menu.html"
    base: str
    real_dice: Control | None
    redo: Control | None
    log_url: str
    keep: Keep
    tv: bool
    host: bool
    export_is_announced: bool
    takes_packs: bool


def frame_regions(look: Look[Any], live: LiveTable) -> Regions:
    game, seat, moves = look.game, look.seat, look.moves
    revision = live.table.revision(seat)
    as_this_seat = f"?seat={seat}" if look.knower else "?tv=1"
    log_url = f"{look.base}/log{as_this_seat}"
    keep = Keep(f"{look.base}/chronicle{as_this_seat}")
    return {
        "screen": Frame(seat, look.opened, revision, seat in look.waiting),
        "bar": Bar(game.heading(look.known), f"/rules/{game.name}"),
        "waiting": _waiting(look),
        "prompts": prompts(look, live.trouble),
        **undo_regions(look, live.table),
        "table-dock": table_dock(look, live.table.manners, revision),
        "log": Log(tuple((line.number, _shortened(line.text)) for line in reversed(look.log)), log_url),
        "cues": cues(look, screen_for(game.name).sounds),
        "keep": keep if look.over else None,
        "menu": Menu(
            base=look.base,
            real_dice=moves.one("use_real_dice"),
            redo=moves.one("redo"),
            log_url=log_url,
            keep=keep,
            tv=look.tv,
            host=look.host,
            export_is_announced=not (look.over or look.is_gm),
            takes_packs=seat == game.referee and not look.over,
        ),
    }


def _waiting(look: Look[Any]) -> Waiting | None:
    if not (look.game.has_bots and look.waiting):
        return None
    you = look.places[look.seat].title.removeprefix("The ") if look.seat in look.waiting else ""
    return Waiting(you, others_awaited(look.places, look.waiting, look.seat))


def _shortened(text: str) -> str:
    return text[:LONGEST_LOG_LINE].rsplit(" ", 1)[0] + "…" if len(text) > LONGEST_LOG_LINE else text

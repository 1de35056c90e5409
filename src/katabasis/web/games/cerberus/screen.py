"""The story game's screen: the story and the notebook above, the heads and their question in the dock."""

from dataclasses import dataclass

from katabasis.engine.events import Event
from katabasis.games.cerberus import events
from katabasis.games.cerberus.game import GAME
from katabasis.games.cerberus.rivals.pulls import may_pull
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView, view
from katabasis.web.controls import Control
from katabasis.web.cues import Sound
from katabasis.web.games import GameScreen, LongGame
from katabasis.web.games.cerberus.beast import beast
from katabasis.web.games.cerberus.head_dock import head_dock
from katabasis.web.games.cerberus.heads import heads
from katabasis.web.games.cerberus.lent import way_back
from katabasis.web.games.cerberus.moments import moments
from katabasis.web.games.cerberus.muse_dock import muse_dock, muse_notes
from katabasis.web.games.cerberus.muse_tools import muse_tools
from katabasis.web.games.cerberus.notebook import notebook
from katabasis.web.games.cerberus.options import options
from katabasis.web.games.cerberus.panels import advice, match
from katabasis.web.games.cerberus.rivals.muse import all_secrets
from katabasis.web.games.cerberus.rivals.secrets import secrets
from katabasis.web.games.cerberus.saga.nightfall import is_resting
from katabasis.web.games.cerberus.saga.standing import standing
from katabasis.web.games.cerberus.scene import scene
from katabasis.web.games.cerberus.stage.now import stage
from katabasis.web.games.cerberus.story import story
from katabasis.web.games.cerberus.trial import trial
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Layout(View):
    template = "cerberus/layout.html"
    has_dock: bool
    read_first: bool
    """The dock waits below the story, and does not cover it."""
    dialogs: tuple[str, ...]
    """The names of their regions."""


@dataclass(frozen=True)
class Menu(View):
    template = "cerberus/menu.html"
    describe: Control | None


def _read_first(state: CerberusView) -> bool:
    return bool(state.choice or state.phase == "reading")


def regions(look: Look[State]) -> Regions:
    state = view(look.known, look.seat)
    dialogs, resting = muse_tools(look, state), is_resting(look.known)
    lately = moments(look, state)
    read = scene(look, state, lately.passages, followed=bool(lately.tonight))
    dock = muse_dock if state.muse else head_dock
    return {
        "game": Layout(not look.over, _read_first(state), tuple(dialogs)),
        "game-menu": Menu(look.moves.one("describe_head")),
        "story": story(look, state, lately),
        **lately.last_night,
        **lately.tonight,
        "scene": None if resting else read,
        "trial": trial(look.known, state),
        "muse-notes": muse_notes(look, state),
        "notebook": None if resting else notebook(look, state),
        "beast": (drawn := None if resting else beast(look.known)),
        "beast-in-notes": drawn,
        "secrets": None if resting else all_secrets(look) if state.muse else secrets(look),
        "heads": None if resting else heads(look, state),
        "dock": None if look.over else dock(look, state),
        **standing(look),
        **dialogs,
        **way_back(look),
    }


def in_the_open(public: State, seat: str) -> bool:
    """All but the Muse's work, a bid, a pick that may hide a pull, and the vote that shows a new Heart."""
    if public.saga and (public.saga.night, public.saga.stage, public.phase) == (1, "errand", "vote"):
        return False
    hides_a_pull = public.phase in ("pick", "split") and may_pull(public, seat)
    return seat in public.heads and public.phase != "bid" and not hides_a_pull


_SOUNDS: dict[type[Event], Sound] = {
    events.Rolled: "dice",
    events.Challenged: "bark",
    events.SceneEntered: "lyre",
    events.Narrated: "story",
    events.ClueFound: "story",
}
_SAGA = LongGame("The Leash: a saga", "Five nights, and each remembers the last.", "saga=true#sagas-cerberus")

SCREEN = GameScreen(
    regions,
    options,
    {"advice": advice, "match": match},
    GAME.first_game,
    in_the_open,
    _SOUNDS,
    _SAGA,
    stage=stage,
)

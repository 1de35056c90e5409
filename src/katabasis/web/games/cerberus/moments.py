"""What has happened since this seat last moved, cut into beats: passages, trials, and what was decided."""

from dataclasses import astuple, dataclass, field
from typing import Literal, NamedTuple

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.game import GAME
from katabasis.games.cerberus.rivals.events import Pulled
from katabasis.games.cerberus.saga.events import NightBegun
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.prompts import trial_label
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.story import PassageView
from katabasis.web.beats import Numbered, since_last_move
from katabasis.web.games.cerberus.dice import Outcome, is_shown, outcome
from katabasis.web.games.cerberus.saga.nightfall import is_resting
from katabasis.web.games.cerberus.scene import NotebookButton, Passages, notebook_button
from katabasis.web.look import Look
from katabasis.web.regions import View

MOST_MOMENTS = 20
_READ_OUT = (e.SceneEntered, e.Narrated, e.Whispered, e.ClueFound)
_QUESTIONS = (e.ChoicePut, e.RoundOpened)
_THROWS = (e.Rolled, e.BidsRevealed, Pulled)
_TRIALS = {"task": "A task", "fight": "A fight", "mental": "A mental attack"}


@dataclass(frozen=True)
class Told(View):
    template = "cerberus/story/told.html"
    number: int
    text: Passages
    notebook: NotebookButton | None = None


@dataclass(frozen=True)
class Faced(View):
    """A trial: its whole card while it is in hand, and afterwards a line to head its dice."""

    template = "cerberus/story/faced.html"
    number: int
    kind: str
    label: str
    in_hand: bool


Moment = Told | Faced | Outcome
Kind = Literal["told", "faced", "outcome"]


class Moments(NamedTuple):
    """By the names of their regions. Outside a saga they are all `tonight`."""

    last_night: dict[str, Moment]
    tonight: dict[str, Moment]
    passages: int
    """How many are read out in tonight's."""


@dataclass
class _Run:
    number: int
    kind: Kind
    events: list[Event] = field(default_factory=list)

    def takes(self, event: Event) -> bool:
        if self.kind == "told":
            return not isinstance(event, e.SceneEntered) or not any(
                isinstance(one, e.SceneEntered) for one in self.events
            )
        if isinstance(event, _THROWS):
            return not any(map(is_shown, self.events))
        return self.kind == "outcome" and not isinstance(event, _QUESTIONS)


def moments(look: Look[State], state: CerberusView) -> Moments:
    known, events = look.known, since_last_move(look)
    begun = [place for place, (_, event) in enumerate(events) if isinstance(event, NightBegun)]
    dawn, ended = (len(events), known.passages) if is_resting(known) else (max([0, *begun]), known.last_night)
    last_night, tonight = _beats(look, events[:dawn]), _beats(look, events[dawn:])
    # The end of a night has its last passages in it.
    left = len(ended)
    for name, one in reversed(list(last_night.items())):
        if isinstance(one, Told) and left > 0:
            left -= len(one.text.passages)
            del last_night[name]
    if told := [(name, one) for name, one in tonight.items() if isinstance(one, Told)]:
        name, latest = told[-1]
        tonight[name] = replace(latest, notebook=notebook_button(state))
    return Moments(last_night, tonight, sum(len(one.text.passages) for _, one in told))


def _beats(look: Look[State], events: list[Numbered]) -> dict[str, Moment]:
    found = [one for run in _runs(events) if (one := _moment(look, run))]
    return {f"beat-{one.number}": one for one in found[-MOST_MOMENTS:]}


def _kind_of(event: Event) -> Kind:
    return "told" if isinstance(event, _READ_OUT) else "faced" if isinstance(event, e.TrialSet) else "outcome"


def _runs(events: list[Numbered]) -> list[_Run]:
    runs: list[_Run] = []
    for number, event in events:
        kind = _kind_of(event)
        if not (runs and runs[-1].kind == kind and runs[-1].takes(event)):
            runs.append(_Run(number, kind))
        runs[-1].events.append(event)
    return runs


def _moment(look: Look[State], run: _Run) -> Moment | None:
    match run.events[0]:
        case e.TrialSet() as trial:
            return Faced(run.number, _TRIALS[trial.kind], trial_label(trial), trial is look.known.trial)
        case _ if run.kind == "told":
            return Told(run.number, _passages(look.known, run.events))
    return outcome(look, run.number, run.events)


def _passages(known: State, events: list[Event]) -> Passages:
    read = replace(known, passages=())
    for event in events:
        read = GAME.evolve(read, event)
    return Passages(tuple(PassageView(*astuple(one)) for one in read.passages))

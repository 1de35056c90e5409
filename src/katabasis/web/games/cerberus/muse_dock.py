"""The Muse's dock, with one view for each question, and the notes that only the Muse reads."""

from dataclasses import dataclass

from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.rivals.haggling import Talk, talk
from katabasis.web.games.cerberus.saga.nightfall import Resting, is_resting, resting
from katabasis.web.games.cerberus.vote import Vote, vote
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class AnswerSight(View):
    template = "cerberus/muse/answer_sight.html"
    question: int
    seer: str
    subject: str
    answer: Control


@dataclass(frozen=True)
class JudgePower(View):
    template = "cerberus/muse/judge_power.html"
    head: str
    power: str | None
    subject: str
    allow: Control


@dataclass(frozen=True)
class ReadOn(View):
    template = "cerberus/muse/read_on.html"
    as_written: Control


@dataclass(frozen=True)
class Question(View):
    """One that has no answer in the dock: the heads', or the Muse's own in free play."""

    template = "cerberus/muse/question.html"
    text: str
    vote: Vote | None = None


@dataclass(frozen=True)
class Tool:
    dialog: str
    emblem: str
    name: str


_NARRATE, _SAGA = Tool("muse-say", "muse", "Narrate"), Tool("muse-saga", "cerberus", "Saga")


@dataclass(frozen=True)
class MuseDock(View):
    template = "cerberus/muse/dock.html"
    question: AnswerSight | JudgePower | ReadOn | Resting | Question
    talk: Talk | None
    marks_options: bool
    tools: tuple[Tool, ...]
    deal_trouble: Control | None


@dataclass(frozen=True)
class MuseNotes(View):
    template = "cerberus/muse/notes.html"
    note: str
    culprit: str | None
    fighting: bool


def muse_dock(look: Look[State], state: CerberusView) -> MuseDock:
    tools = (
        Tool("muse-task", "surefoot", "Task"),
        Tool("muse-foe", "maul", "Foe"),
        _NARRATE,
        Tool("muse-scores", "crown", "Scores"),
        *([Tool("muse-treats", "soul", "Secrets")] if state.rivals else []),
        Tool("muse-other", "book", "Story" if state.story else "Other"),
    )
    saga = (_SAGA,) if state.saga else ()
    between_nights = (_NARRATE, *saga) if look.moves.one("set_tracks") else ()
    return MuseDock(
        question=_question(look, state),
        talk=talk(look),
        marks_options=look.moves.one("mark_option") is not None,
        tools=(*tools, *saga) if look.moves.one("set_task") else between_nights,
        deal_trouble=None if state.story or look.known.paused else look.moves.one("as_written"),
    )


def _question(
    look: Look[State], state: CerberusView
) -> AnswerSight | JudgePower | ReadOn | Resting | Question:
    if state.phase == "kennel":
        return resting(look)
    if (use := state.power) and use.head:
        head = look.places[use.head].title
        if answer := look.moves.one("answer_sight"):
            return AnswerSight(look.known.question, head, use.subject, answer)
        if allow := look.moves.one("allow_power"):
            return JudgePower(head, use.power, use.subject, allow)
    if as_written := look.moves.one("as_written"):
        return ReadOn(as_written) if state.story or look.known.paused else Question("What happens next?")
    return Question(state.question, vote(look, state.choice, None) if state.choice else None)


def muse_notes(look: Look[State], state: CerberusView) -> MuseNotes | None:
    muse, fighting = state.muse, bool(state.foes and look.known.on_trial)
    if not muse or look.over or is_resting(look.known):
        return None
    note = "" if state.free else muse.note
    return MuseNotes(note, muse.culprit, fighting) if note or muse.culprit or fighting else None

"""A head's dock, which spectators see too: the question, its answers, and what else the head may do."""

from dataclasses import dataclass

from katabasis.games.cerberus.rules.plays import foe_dice
from katabasis.games.cerberus.state import Phase, State
from katabasis.games.cerberus.text.arithmetic import counted, in_passing, listed
from katabasis.games.cerberus.view import CerberusView
from katabasis.games.cerberus.view.heads import HeadView
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.answers import answers
from katabasis.web.games.cerberus.rivals import haggling
from katabasis.web.games.cerberus.rivals.lessons import lessons
from katabasis.web.games.cerberus.saga.tokens import bring_out
from katabasis.web.games.cerberus.vote import asked_again
from katabasis.web.look import Look
from katabasis.web.regions import View

_RULES: dict[Phase, str] = {
    "vote": "who-is-in-charge",
    "pick": "who-is-in-charge",
    "split": "who-is-in-charge",
    "bid": "control-variants",
    "contend": "control-variants",
    "powers": "other-monsters",
    "reading": "powers",
}


@dataclass(frozen=True)
class SeizeLead(View):
    template = "cerberus/dock/seize_lead.html"
    chance: float | None
    dominate: Control


@dataclass(frozen=True)
class ForceOption(View):
    template = "cerberus/dock/force_option.html"
    chance: float | None
    question: int
    options: tuple[tuple[str, Control], ...]


@dataclass(frozen=True)
class TrialHelp(View):
    template = "cerberus/dock/trial_help.html"
    trial: int
    break_off: Control | None
    pull: haggling.Pull | None


@dataclass(frozen=True)
class HeadDock(View):
    template = "cerberus/dock/head_dock.html"
    question: str
    subject: str
    """What the question is about, since on a phone the trial's own card may be out of sight."""
    remark: haggling.Remark | None
    rule_url: str
    settle: Control | None
    parts: tuple[View, ...]


def head_dock(look: Look[State], state: CerberusView) -> HeadDock:
    me = next((head for head in state.heads if head.id == look.seat), None)
    parts = [haggling.talk(look), lessons(look), bring_out(look), answers(look, state, me)]
    if me and (last_word := haggling.last_word(look, me)):
        parts += [haggling.pull(look), last_word]
    elif me and (offers := haggling.bribes_for_me(look)):
        parts += [haggling.pull(look), _dominate(look, state, me), *offers]
    elif me:
        parts += [haggling.bribes(look), _dominate(look, state, me), _trial_help(look) or haggling.pull(look)]
    return HeadDock(
        question=_question(look, state),
        subject=_subject(state, look.known),
        remark=haggling.remark(look),
        rule_url=f"/rules/cerberus#{_rule(state)}",
        settle=None if state.rivals else look.moves.one("settle"),
        parts=tuple(filter(None, parts)),
    )


def _rule(state: CerberusView) -> str:
    if state.saga and state.saga.stage != "story":
        return "the-saga-the-leash"
    return "rivals" if state.rivals else _RULES.get(state.phase, "rolls")


def _subject(state: CerberusView, known: State) -> str:
    if not (trial := state.trial) or state.phase not in ("pick", "split", "contend", "bid", "roll"):
        return ""
    if trial.kind == "task":
        return f"{trial.label} · {counted(trial.need, 'die', 'dice')} of {trial.target} or less"
    if trial.kind == "mental":
        return f"{trial.label} · it rolls {counted(trial.psyche or 0, 'die', 'dice')}"
    foes = [foe for foe in state.foes if foe.standing == "fighting"]
    if len(foes) == 1 and foes[0].stamina:
        dice = counted(foe_dice(known, foes[0].psyche or 0), "die", "dice")
        return f"{foes[0].name}: {counted(foes[0].stamina, 'wound')} to go · it rolls {dice}"
    return "Against " + listed(in_passing(foe.name) for foe in foes)


def _question(look: Look[State], state: CerberusView) -> str:
    if state.rivals and look.moves.one("settle"):
        return haggling.last_words_question(look.known)
    if asked_again(look):
        return "There is news since you voted. Keep your vote, or tap another."
    if state.saga and state.phase == "kennel":
        return f"Night {state.saga.night} of {state.saga.nights} is over."
    if look.moves.one("take_keepsake"):
        return "You are Best Head. Choose a keepsake for the nights to come."
    if look.moves.awaited and state.point:
        return "You won a point. Where does it go?" if state.point.gain else "You lose a point. From where?"
    return "You lead." if look.moves.awaited and state.phase == "roll" else state.question


def _dominate(look: Look[State], state: CerberusView, me: HeadView) -> SeizeLead | ForceOption | None:
    if not (grabs := look.moves.all("dominate")):
        return None
    if not state.choice:
        return SeizeLead(me.dominate_chance, grabs[0])
    labels = {option.number: option.label for option in state.choice.options}
    options = tuple((labels[grab.value("option")], grab) for grab in grabs)
    return ForceOption(me.dominate_chance, look.known.question, options)


def _trial_help(look: Look[State]) -> TrialHelp | None:
    if not (look.known.on_trial and look.moves.awaited):
        return None
    return TrialHelp(look.known.trials, look.moves.one("break_off"), haggling.pull(look))

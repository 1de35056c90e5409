"""The question before the table, in words."""

from katabasis.games.cerberus.rules.plays import PLAIN, need_of, target_for
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, in_passing, listed, out_of, sentence
from katabasis.games.cerberus.text.briefing import briefing
from katabasis.games.cerberus.text.log import play_in_words, stat_line
from katabasis.games.cerberus.text.prompts import option_label, prompt_of, trial_label
from katabasis.games.cerberus.text.rivals import treats

_QUESTIONS = {
    "powers": "Each head chooses its power.",
    "muse": "The Muse takes up the tale.",
    "contend": "Nobody may concede: Ego decides who leads.",
    "split": "The heads disagree. Change your mind, or settle it.",
    "judge": "The Muse decides whether it takes a roll.",
    "reading": "The Muse whispers to the seer.",
    "keepsake": "The Best Head chooses a keepsake.",
    "kennel": "The night is over. Begin the next one now, or another evening.",
    "over": "The tale is told.",
}


def question(s: State) -> str:
    phase, leader = s.phase, s.heads.get(s.ballot.leader or "")
    mental = s.trial is not None and s.trial.kind == "mental"
    if phase in _QUESTIONS:
        return _QUESTIONS[phase]
    if s.owed:
        name = s.heads[s.owed.head].name
        return f"{name} {'gains' if s.owed.gain else 'loses'} a point: Psyche or Ego?"
    if s.choice:
        return prompt_of(s, s.choice) or "What do you do?"
    if not leader:
        return "Who defends?" if mental else "Who leads?"
    if s.ballot.play:
        return f"{leader.name} {play_in_words(s.ballot.play)}. Bid in secret."
    if phase == "pick":
        return f"Does {leader.name} keep the lead?"
    return f"{leader.name} {'must defend' if mental else 'leads'}."


def _trial(s: State) -> list[str]:
    if not (trial := s.on_trial):
        return []
    if trial.kind == "task":
        need = counted(need_of(s), "success", "successes")
        return [f"{sentence(trial_label(trial))} It needs {need} against {target_for(s, PLAIN)}."]
    if trial.kind == "mental":
        return [f"{sentence(trial_label(trial))} The attack has Psyche {trial.psyche}."]
    return ["Fighting " + listed(f"{in_passing(foe.name)} ({stat_line(foe)})" for foe in s.fighting) + "."]


def situation(s: State, seat: str) -> str:
    heads = " | ".join(
        f"{head.name}: Psyche {head.psyche}, Ego {head.ego}"
        + (f", {head.in_hand} ready" if s.control == "bid" else "")
        + (f", {treats(s.rivalry.treats.get(head.id, 0))}" if s.rivals else "")
        for head in s.heads.values()
    )
    body = f"{s.name}: Dynamic {s.dynamic}, Stamina {out_of(s.stamina, s.full)}"
    return "\n".join([body, heads, *briefing(s, seat), *_trial(s), *_said(s), question(s)])


def _said(s: State) -> list[str]:
    if not s.ballot.open or s.ballot.leader:
        return []
    return [
        f"{s.heads[head].name} says: "
        + sentence(
            option_label(s.choice.options[int(pick) - 1]) if s.choice else f"{s.heads[pick].name} leads"
        )
        for head, pick in s.ballot.picks.items()
    ]

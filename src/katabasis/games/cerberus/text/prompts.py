"""What is put to the heads, in words.

An event carries the words of an author or a player. Where it has none, the game's own are made here.
"""

from katabasis.games.cerberus.events import ChoicePut, TrialSet
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.state import State
from katabasis.odds.powers import POWERS

_TASKS = {
    "dynamic": "A feat of strength or speed",
    "stamina": "A test of endurance",
    "cunning": "A test of wits",
}


def option_label(option: Option) -> str:
    return option.label or (f"{POWERS[option.power].verb} {option.subject}" if option.power else "Leave it")


def trial_label(trial: TrialSet) -> str:
    if trial.label or trial.kind == "fight":
        return trial.label
    return _TASKS[trial.against] if trial.kind == "task" else "Resist the enchantment"


def prompt_of(s: State, choice: ChoicePut) -> str:
    power = choice.options[0].power
    if choice.prompt or choice.kind == "story":
        return choice.prompt
    if choice.kind == "errand":
        return "Which errand will it be?"
    if not choice.by:
        return f"A chance to use {power}." if power else ""
    name = s.heads[choice.by].name
    if power:
        return f"{name} asks to use {power}."
    return f"{name} has an idea." + ("" if s.alone else " It takes every head’s consent.")

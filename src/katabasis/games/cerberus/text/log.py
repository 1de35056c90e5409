"""Events in words, for the log and the chronicle."""

from collections.abc import Callable
from typing import Any

from katabasis.engine.events import Event
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import Footing, Opponent, Play
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Reading
from katabasis.games.cerberus.text import rivals, saga
from katabasis.games.cerberus.text.arithmetic import (
    counted,
    in_passing,
    in_words,
    listed,
    out_of,
    pool_in_words,
    sentence,
)
from katabasis.games.cerberus.text.prompts import option_label, prompt_of, trial_label
from katabasis.odds.powers import POWERS, effect_of

_TARGETS = {"dynamic": "Dynamic", "stamina": "Stamina", "cunning": "4, for cunning"}
_LEADS = {
    "agreed": "{} takes the lead.",
    "majority": "{} leads, by majority.",
    "roll-off": "{} wins the roll-off, and leads.",
    "seized": "",
    "contest": "{} leads.",
}
_CHOICES = {
    "agreed": "Agreed",
    "majority": "By majority",
    "roll-off": "By the roll-off",
    "seized": "By force of will",
    "alone": "Not every head consents",
    "only": "There is nothing else for it",
}
_RESULTS = {
    ("fight", "won"): "{} has won the fight.",
    ("fight", "terrified"): "Nobody is left who dares to fight {}.",
    ("fight", "fled"): "{} breaks away.",
    ("fight", "beaten"): "{} is beaten.",
}
# Foes are never the subject of a verb, since one may be a crowd.
_FATES = {
    "beaten": "That beats {}.",
    "fled": "That puts {} to flight.",
    "cowed": "That cows {}, who will not fight on unless attacked.",
    "fighting": "That leaves {} still fighting{}.",
}
_BODY = {
    "wound": "{0} is hurt: Stamina {1.stamina}.",
    e.HEALED: "A wound closes: Stamina {1.stamina}.",
    "story": "That leaves {0} at Stamina {1.stamina}.",
    "rest": "{0} rests: Stamina {1.stamina}.",
    "restored": "Within a day {0} is whole again: Stamina {1.stamina}.",
    "edit": "The Muse sets the body to Dynamic {1.dynamic} and Stamina {2}.",
}
_SCORES = {
    "gain": "{} grows to {} {}.",
    "loss": "{} falls to {} {}.",
    "story": "That leaves {} at {} {}.",
    "pull": "{} swells to {} {}.",
    "dominate": "The struggle leaves {} at {} {}.",
    "edit": "The Muse sets {} to {} {}.",
}


def _reading(reading: Reading) -> str:
    facts = (
        "lying" if reading.lies else "truthful",
        "evil by nature" if reading.evil else "good by nature",
        "meaning harm" if reading.means_harm else "meaning no harm",
        "keeping a secret" if reading.secret else "keeping no secret",
    )
    return f"{listed(facts)}. {reading.vision}".strip()


def stat_line(foe: Opponent) -> str:
    return f"{foe.numbers.psyche}/{foe.numbers.dynamic}/{foe.stamina}" if foe.numbers else "numbers hidden"


def play_in_words(play: Play) -> str:
    return "tries to break off" if play.fleeing else effect_of(play.power).deed


def _name(s: State, head: str | None) -> str:
    return s.heads[head].name if head else ""


def edge_in_words(s: State, edge: Footing) -> str:
    dice = ("+" if edge.dice > 0 else "−") + counted(abs(edge.dice), "die", "dice")
    names = " or ".join(_name(s, head) for head in edge.heads)
    return f"{edge.why.rstrip('.')}: {dice}{f' if {names} leads' if len(edge.heads) < len(s.heads) else ''}."


def _trial(s: State, trial: e.TrialSet) -> str:
    if trial.kind == "task":
        return f"A task, against {_TARGETS[trial.against]}: {sentence(trial_label(trial))}"
    return (
        f"A mental attack, of Psyche {trial.psyche}: {sentence(trial_label(trial))}"
        if trial.kind == "mental"
        else ""
    )


def _struck(s: State, blow: e.FoeStruck) -> str:
    left = "" if blow.stamina is None else f", at Stamina {blow.stamina}"
    return _FATES[blow.standing].format(in_passing(blow.name), left)


def _challenge(s: State, end: e.ChallengeEnded) -> str:
    if end.winner:
        return f"{_name(s, end.winner)} seizes control!"
    names = listed(_name(s, head) for head in end.challengers)
    return f"{names} {'fails' if len(end.challengers) == 1 else 'fail'} to take over."


def _bids(s: State, bids: e.BidsRevealed) -> str:
    return " ".join(
        f"{_name(s, one.head)} bids {counted(one.dice, 'die', 'dice')} "
        + (f"for a rival goal: {sentence(one.goal)}" if one.rival else "for the leader.")
        for one in bids.stakes
    )


def _choice(s: State, put: e.ChoicePut) -> str:
    pleas = (
        f"{speaker}{' is tempted' * s.rivals}: “{option.says.strip('“”')}”"
        for option in put.options
        if option.says
        and (speaker := next((h.name for h in s.heads.values() if h.temper == option.temper), ""))
    )
    return "" if put.again else "\n".join(filter(None, (prompt_of(s, put), *pleas)))


def _tried(s: State, tried: e.PowerTried) -> str:
    if tried.result == "overruled":
        return f"{_name(s, tried.option.head)} has not the lead, and can only watch."
    return effect_of(tried.option.power).aftermath if tried.result == "worked" else ""


def _seen(s: State, seen: e.Seen) -> str:
    how = "finds" if s.alone else "tells the others about" if seen.told else "alone finds"
    return f"{_name(s, seen.head)} {how} {seen.subject}{':' if seen.told else ''} {_reading(seen.reading)}"


def _chosen(s: State, made: e.ChoiceMade) -> str:
    how = "Chosen" if s.alone else _CHOICES.get(made.how, "Chosen")
    return f"{how}: {sentence(option_label(made.option))}"


def _ended(s: State, end: e.GameEnded) -> str:
    culprit = f" The culprit was {end.culprit}." if end.culprit else ""
    return f"The end: {sentence(end.title)} It ends {'well' if end.good else 'badly'}.{culprit}"


def _added(s: State, added: e.BookExtended) -> str:
    lists = {
        "New in the bestiary": [foe.name for foe in added.foes if foe.bestiary],
        "On the shelf, to begin in free play": [story.title for story in added.stories],
        "Left out, since a monster needs a new table": added.left_out,
    }
    return " ".join(sentence(f"{what}: {listed(names)}") for what, names in lists.items() if names)


_WORDS: dict[type, Callable[[State, Any], str]] = {
    e.MonsterWoke: lambda s, x: (
        f"{x.name} wakes: {listed(head.name for head in x.heads)}." if x.heads[1:] else ""
    ),
    e.PacksBrought: lambda s, x: "The Muse adds some pages to the book.",
    e.BookExtended: _added,
    e.StoryBegun: lambda s, x: f"A story begins: {sentence(x.title)} {x.blurb}".strip(),
    e.PowerChosen: lambda s, x: f"{_name(s, x.head)} chooses {x.power}.",
    e.SceneEntered: lambda s, x: "\n\n".join(filter(None, (x.text, *x.asides))) or sentence(x.title),
    e.Whispered: lambda s, x: f"For {_name(s, x.head)} alone: {x.text}",
    e.Narrated: lambda s, x: x.text,
    e.SuspectsNamed: lambda s, x: "\n".join(
        ["The suspects:", *(f"{one.name}: {one.about}" for one in x.suspects)]
    ),
    e.ClueFound: lambda s, x: f"A clue: {x.clue.text}",
    e.MuseTurned: lambda s, x: "The Muse lets the matter drop." if x.called_off else "The story resumes.",
    e.TrialSet: lambda s, x: " ".join([_trial(s, x), *(edge_in_words(s, edge) for edge in x.edges)]).strip(),
    e.FoeAppeared: lambda s, x: f"A foe: {x.foe.name} ({stat_line(x.foe)}). {x.foe.about}".strip(),
    e.FoeEdited: lambda s, x: f"The Muse reconsiders {in_passing(x.foe.name)} ({stat_line(x.foe)}).",
    e.FoeStruck: _struck,
    e.FightPaused: lambda s, x: "The fight hangs in the balance.",
    e.FightResumed: lambda s, x: "The fight goes on.",
    e.HeadDescribed: lambda s, x: x.about and f"{_name(s, x.head)}, in its own words: {sentence(x.about)}",
    e.HiddenDiceShown: lambda s, x: " ".join(
        ["For the Muse alone:", *(sentence(pool_in_words(one)) for one in x.pools if one.side == "foe")]
    ),
    e.Challenged: lambda s, x: f"{_name(s, x.head)} snarls, and tries to Dominate!",
    e.ChallengeEnded: _challenge,
    e.LeaderChosen: lambda s, x: _LEADS.get(x.how, "").format(_name(s, x.head)),
    e.PlayDeclared: lambda s, x: f"{_name(s, x.head)} {play_in_words(x.play)}, and calls for bids.",
    e.BidsRevealed: _bids,
    e.Rolled: lambda s, x: in_words(x),
    e.RivalsPrevailed: lambda s, x: f"The rivals have their way: {sentence(x.goal)}",
    e.PowerPaid: lambda s, x: f"{_name(s, x.head)} {POWERS[x.power].deed}, paying down to Psyche {x.psyche}.",
    e.ScoreChanged: lambda s, x: _SCORES[x.why].format(_name(s, x.head), x.score.capitalize(), x.value),
    e.BodyChanged: lambda s, x: sentence(_BODY[x.why].format(s.called, x, out_of(x.stamina, x.full))),
    e.TrialDecided: lambda s, x: sentence(_RESULTS.get((x.kind, x.result), "").format(s.called)),
    e.ChoicePut: _choice,
    e.ChoiceMade: _chosen,
    e.PowerTried: _tried,
    e.SightAnswered: lambda s, x: f"{_name(s, x.head)} sees into {x.subject}.",
    e.Seen: _seen,
    e.GameEnded: _ended,
    **rivals.WORDS,
    **saga.WORDS,
}


def describe(s: State, event: Event) -> str:
    words = _WORDS.get(type(event))
    return words(s, event) if words else ""

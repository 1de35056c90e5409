"""What a seat's screens are drawn from. A chance is a share from 0 to 1, or None if it is unknown.

monster, story (None in free play), blurb, control, cap, free (outside any story just now)
you       the seat; "" for a spectator
phase     powers | muse | vote | pick | contend | split | roll | bid | point | judge | reading | over
question  the phase in words
scene     None, or {title, text, asides}
passages  [{kind: scene | aside | way | muse | clue, title, text}]: all that was read out since the heads last
          decided anything. They stay until there are new ones, with `passages_read` true.
map       {places: [{id, name, x, y, landmark}], paths: [[id, id]], here}: only what has been walked
body      {dynamic, stamina, full}
heads     [{id, name, about, emblem, hue, temper, power, powers, power_text, psyche, ego, ready (under bid),
          waiting, leads, pick (a head), vote (an option's number), challenging, may_lead, can_dominate,
          dominate_chance, chance, power_chance, plays}]
          `chance` and `power_chance` are those of its best play without and with its power.
          `plays` is [{label, verb, power, foes, dice, target, chance}]: its moves if it were to lead.
trial     None, or {kind: task | fight | mental, label, against, target, need, flame, psyche, round, result}.
          It stays, with a `result` (won | lost | terrified | fled | beaten), until the next question.
foes      [{key, name, about, terror, standing: fighting | beaten | fled | cowed, hidden, wounds, psyche,
          dynamic, stamina, full}]; a hidden foe's last four are None, except for the Muse
leader    None, or {head, how: agreed | majority | roll-off | seized | contest | kept, play}
choice    None, or {kind: story | muse | act | power, prompt, quarrel, options: [{number, label, power, head,
          subject, chance, usable, tempts: [head], says, accuses, votes: [head]}]}
point     None, or {head, gain}
power     None, or {head, power, subject}: what the Muse is judging or answering
bid       this seat's own sealed {head, dice, rival, goal}, or None; `bids` are the last ones revealed
rolls     the dice since the last decision, oldest first: [{kind: task | round | escape | mental | terror |
          sight | dominate | roll-off | contest, verdict: won | lost | draw, need, power, summary, words,
          pools: [{name, seat, side: head | challenger | backers | rivals | foe, faces, target, successes,
          acting}]}]. A draw is followed by its redraw. A hidden foe has no faces or target.
readings  [{head, subject, told, lies, evil, means_harm, secret, vision}], for the seer and the Muse
suspects  [{id, name, about}]; `clues` is a list of texts
ending    None, or {title, good, culprit}
muse      None, except for the Muse: see `muse_view`
"""

from typing import Any

from katabasis.engine.knowledge import once_a_state
from katabasis.games.cerberus.events import Rolled
from katabasis.games.cerberus.muse_view import muse_view
from katabasis.games.cerberus.pieces import MUSE, Head, Opponent, Option, Play
from katabasis.games.cerberus.rules import plays
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Reading
from katabasis.games.cerberus.text.arithmetic import in_words, verdict_of
from katabasis.games.cerberus.text.labels import play_label
from katabasis.games.cerberus.text.situation import question
from katabasis.odds.powers import effect_of

Plain = dict[str, Any]


def view(s: State, seat: str) -> Plain:
    return {
        **_common(s),
        "you": seat,
        "bid": s.ballot.stakes.get(seat) if s.ballot.open else None,
        "muse": muse_view(s) if seat == MUSE else None,
    }


@once_a_state
def _common(s: State) -> Plain:
    waiting, ballot = s.waiting, s.ballot
    asked = s.gaze.option if s.gaze else s.wish
    return {
        "monster": s.name,
        "story": s.story,
        "blurb": s.blurb,
        "control": s.control,
        "cap": s.cap,
        "free": s.free,
        "phase": s.phase,
        "question": question(s),
        "scene": s.scene and {"title": s.scene.title, "text": s.scene.text, "asides": s.scene.asides},
        "passages": s.passages,
        "passages_read": s.passages_read,
        "map": {"places": s.places, "paths": s.paths, "here": s.here},
        "body": {"dynamic": s.dynamic, "stamina": s.stamina, "full": s.full},
        "heads": [_head(s, head, head.id in waiting) for head in s.heads.values()],
        "trial": _trial(s),
        "foes": [_foe(foe) for foe in s.foes.values()],
        "leader": ballot.leader and {"head": ballot.leader, "how": ballot.how, "play": ballot.play},
        "choice": _choice(s),
        "point": s.owed and {"head": s.owed.head, "gain": s.owed.gain},
        "power": asked and {"head": asked.head, "power": asked.power, "subject": asked.subject},
        "bids": s.stakes,
        "rolls": [_roll(roll) for roll in s.rolls],
        "readings": [
            {"head": seen.head, "subject": seen.subject, "told": seen.told, **_reading(seen.reading)}
            for seen in s.readings
        ],
        "suspects": [{"id": one.id, "name": one.name, "about": one.about} for one in s.suspects],
        "clues": [clue.text for clue in s.clues],
        "ending": s.ending,
    }


def _head(s: State, head: Head, waiting: bool) -> Plain:
    ballot = s.ballot
    may_lead = ballot.open and head.id in ballot.among
    its_plays = [_play(s, head, play) for play in plays.plays_for(s, head)] if may_lead else []
    said = ballot.picks.get(head.id) if ballot.open else None
    can_dominate = plays.may_dominate(s, head)
    return {
        **vars(head),
        "power_text": effect_of(head.power).summary,
        "ready": head.in_hand if s.control == "bid" else None,
        "waiting": waiting,
        "leads": ballot.leader == head.id,
        "pick": None if s.choice else said,
        "vote": int(said) if s.choice and said else None,
        "challenging": ballot.open and head.id in ballot.challengers,
        "may_lead": may_lead,
        "can_dominate": can_dominate,
        "dominate_chance": plays.chance_to_dominate(s, head) if can_dominate else None,
        "chance": _best(its_plays, None),
        "power_chance": _best(its_plays, head.power),
        "plays": its_plays,
    }


def _play(s: State, head: Head, play: Play) -> Plain:
    return {
        "label": play_label(s, play),
        "verb": "break_off" if play.fleeing else "roll",
        "power": play.power,
        "foes": play.foes,
        "dice": plays.dice_for(s, head, play),
        "target": plays.target_for(s, play),
        "chance": plays.chance_of(s, head, play),
    }


def _best(its_plays: list[Plain], power: str | None) -> float | None:
    chances = [play["chance"] for play in its_plays if play["power"] == power and play["verb"] == "roll"]
    return max((chance for chance in chances if chance is not None), default=None)


def _trial(s: State) -> Plain | None:
    if not (trial := s.trial):
        return None
    return {
        "kind": trial.kind,
        "label": trial.label,
        "against": trial.against if trial.kind == "task" else None,
        "target": plays.target_for(s, plays.PLAIN),
        "need": plays.need_of(s),
        "flame": trial.flame,
        "psyche": trial.psyche if trial.kind == "mental" else None,
        "round": max(1, s.played + s.ballot.open),
        "result": s.result,
    }


def _foe(foe: Opponent) -> Plain:
    numbers = foe.numbers
    return {
        **{key: value for key, value in vars(foe).items() if key != "numbers"},
        "psyche": numbers and numbers.psyche,
        "dynamic": numbers and numbers.dynamic,
        "stamina": foe.stamina,
        "full": numbers and numbers.stamina,
    }


def _choice(s: State) -> Plain | None:
    if not (choice := s.choice) or not s.ballot.open:
        return None
    options = [_option(s, number, option) for number, option in enumerate(choice.options, 1)]
    return {"kind": choice.kind, "prompt": choice.prompt, "quarrel": choice.quarrel, "options": options}


def _option(s: State, number: int, option: Option) -> Plain:
    return {
        "number": number,
        "label": option.label,
        "power": option.power,
        "head": option.head,
        "subject": option.subject,
        "chance": plays.chance_of_option(s, option),
        "usable": plays.is_usable(s, option),
        "tempts": [head.id for head in s.heads.values() if head.temper == option.temper],
        "says": option.says,
        "accuses": option.accuses,
        "votes": [head for head, pick in s.ballot.picks.items() if pick == str(number)],
    }


def _roll(roll: Rolled) -> Plain:
    return {
        "kind": roll.kind,
        "verdict": roll.verdict,
        "need": roll.need,
        "power": roll.power,
        "summary": verdict_of(roll),
        "words": in_words(roll),
        "pools": [{**vars(pool), "acting": place == roll.acting} for place, pool in enumerate(roll.pools)],
    }


def _reading(reading: Reading) -> Plain:
    return {key: value for key, value in vars(reading).items() if key != "when"}

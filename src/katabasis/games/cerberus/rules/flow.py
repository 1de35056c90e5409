"""From a move to its rule, and on through whatever follows without anyone being asked."""

from collections.abc import Callable
from typing import Any, get_type_hints

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.moves import Move
from katabasis.games.cerberus.events import PowerChosen
from katabasis.games.cerberus.moves import ChoosePower, Settle
from katabasis.games.cerberus.rules import choices, control, muse, scores, trials
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes

Step = Callable[[Ruling[State]], None]


def _choose_power(r: Ruling[State], seat: str, move: ChoosePower) -> None:
    r.tell(EVERYONE, PowerChosen(seat, move.power))
    if not r.state.unchosen:
        scenes.begin(r)


def _settle(r: Ruling[State], seat: str, move: Settle) -> None:
    (choices.settle_votes if r.state.choice else control.settle_picks)(r)


_RULES: tuple[Callable[[Ruling[State], str, Any], None], ...] = (
    *(_choose_power, _settle, scores.move_point, control.pick, control.contend, control.dominate),
    *(trials.roll, trials.break_off, trials.bid),
    *(choices.vote, choices.propose, choices.propose_power, choices.tell),
    *(choices.allow_power, choices.answer_sight),
    *(muse.as_written, muse.stir_trouble, muse.take_way, muse.jump_to, muse.leave_story, muse.end_game),
    *(muse.set_task, muse.attack_mind, muse.bring_foe, muse.invent_foe, muse.put_choice, muse.offer_subject),
    *(muse.reveal_foe, muse.narrate, muse.rest, muse.call_off, muse.edit_score),
)
_RULE_FOR = {get_type_hints(rule)["move"]: rule for rule in _RULES}


def play(r: Ruling[State], seat: str, move: Move) -> None:
    _RULE_FOR[type(move)](r, seat, move)
    carry_on(r)


def carry_on(r: Ruling[State]) -> None:
    while step := _next_step(r.state):
        told = len(r.entries)
        step(r)
        if len(r.entries) == told:
            return


def _next_step(s: State) -> Step | None:
    if s.ending:
        return None
    if s.owed:
        return scores.take_only_point if len(scores.places_for_point(s)) < 2 else None
    if s.stamina == 0:
        return scores.restore
    if s.gaze or s.wish:
        return None
    if not s.ballot.open:
        return control.open_round if s.on_trial else choices.put_again if s.choice else None
    if s.ballot.asked:
        return None
    if s.ballot.play:
        return trials.reveal_bids
    if s.ballot.locked:
        return None
    return choices.tally_votes if s.choice else control.tally_picks

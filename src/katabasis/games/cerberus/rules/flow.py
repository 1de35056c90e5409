"""From a move to its rule, and on through whatever follows without anyone being asked."""

from collections.abc import Callable

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.cerberus.events import HeadDescribed, PowerChosen
from katabasis.games.cerberus.moves import ChoosePower, DescribeHead, Settle
from katabasis.games.cerberus.rivals import haggling, marks, treats
from katabasis.games.cerberus.rivals.events import LastWordGiven, Yielded
from katabasis.games.cerberus.rules import choices, control, muse, scores, trials
from katabasis.games.cerberus.saga import kennel, nights, tokens, tracks
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes, shelf

RULES = Rules(
    choices.RULES,
    control.RULES,
    muse.RULES,
    scores.RULES,
    shelf.RULES,
    trials.RULES,
    haggling.RULES,
    marks.RULES,
    treats.RULES,
    kennel.RULES,
    nights.RULES,
    tokens.RULES,
    tracks.RULES,
)

Step = Callable[[Ruling[State]], None]


@RULES.add
def _choose_power(r: Ruling[State], seat: str, move: ChoosePower) -> None:
    r.tell(EVERYONE, PowerChosen(seat, move.power))
    if not r.state.unchosen:
        begin(r)


@RULES.add
def _describe_head(r: Ruling[State], seat: str, move: DescribeHead) -> None:
    r.tell(EVERYONE, HeadDescribed(seat, move.about))


def begin(r: Ruling[State]) -> None:
    (nights.begin_night if r.state.saga else scenes.begin)(r)


@RULES.add
def _settle(r: Ruling[State], seat: str, move: Settle) -> None:
    if r.state.rivals:
        r.tell(EVERYONE, Yielded(seat))
        haggling.speak(r, seat, move.says)
    else:
        _count_the_split(r)


def _count_the_split(r: Ruling[State]) -> None:
    (choices.settle_votes if r.state.choice else control.settle_picks)(r)


def _break_the_split(r: Ruling[State]) -> None:
    if outvoted := haggling.owed_a_last_word(r.state, control.majority_pick(r.state)):
        r.tell(EVERYONE, LastWordGiven(outvoted))
    else:
        _count_the_split(r)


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
    if s.gaze or s.request:
        return None
    if tokens.aching_scar(s):
        return tokens.ache
    if not s.ballot.open:
        return control.open_round if s.on_trial else choices.put_again if s.choice else None
    if s.ballot.outvoted and haggling.left_speechless(s):
        return haggling.pass_over
    if s.ballot.asked:
        return choices.take_only_option if s.rivals and choices.only_option(s) else None
    if s.ballot.play:
        return trials.reveal_bids
    if s.ballot.locked:
        return None
    if s.rivals and control.is_split(s):
        return _break_the_split
    return choices.tally_votes if s.choice else control.tally_picks

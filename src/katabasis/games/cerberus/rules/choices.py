"""Votes, and the powers that the heads use outside tasks and fights."""

from collections.abc import Sequence

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import MUSE, How, Option
from katabasis.games.cerberus.rivals import haggling, marks, treats
from katabasis.games.cerberus.rules import control, scores
from katabasis.games.cerberus.rules.plays import Hand, is_usable, own_dice
from katabasis.games.cerberus.rules.throws import THE_MUSE, clash, roll_off
from katabasis.games.cerberus.saga import nights
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import scenes
from katabasis.games.cerberus.story.adventure import Choice, Person, Reading
from katabasis.games.cerberus.story.conditions import holds
from katabasis.games.cerberus.story.ways import bare
from katabasis.odds.powers import POWERS
from katabasis.odds.rolls import MIND

RULES = Rules[State]()

LEAVE_IT = Option()


def put(r: Ruling[State], choice: e.ChoicePut, feeds: Sequence[marks.Feeds] = ()) -> None:
    """A choice that is not the story's."""
    r.tell(EVERYONE, choice)
    if r.state.rivals:
        marks.mark(r, feeds or [()] * len(choice.options))


@RULES.add
def propose(r: Ruling[State], seat: str, move: m.Propose) -> None:
    put(r, e.ChoicePut("act", "", (Option(move.act), LEAVE_IT), by=seat))
    vote(r, seat, m.Vote(1))


@RULES.add
def propose_power(r: Ruling[State], seat: str, move: m.ProposePower) -> None:
    option = Option(power=r.state.heads[seat].power, head=seat, subject=move.subject)
    put(r, e.ChoicePut("power", "", (option, LEAVE_IT), by=seat))
    vote(r, seat, m.Vote(1))


@RULES.add
def vote(r: Ruling[State], seat: str, move: m.Vote) -> None:
    s = r.state
    assert s.choice
    r.tell(EVERYONE, e.Voted(seat, move.option, control.asked_after(s, seat, str(move.option)), move.aloud))
    haggling.speak(r, seat, move.says)
    if move.warn:
        marks.share(r, seat)
    if s.choice.kind == "act" and move.option != 1:
        _choose(r, str(move.option), "alone")


def tally_votes(r: Ruling[State]) -> None:
    """Every head has answered."""
    ballot = r.state.ballot
    if ballot.challengers and not ballot.fought and (winner := control.hold_challenge(r)):
        _choose(r, ballot.picks[winner], "seized", winner)
    elif not r.state.voters:
        _roll_for_it(r, tuple(r.state.heads))
    elif pick := control.agreed_pick(r.state):
        _choose(r, pick, "agreed")


def settle_votes(r: Ruling[State]) -> None:
    s = r.state
    if pick := control.majority_pick(s):
        _choose(r, pick, "majority")
    else:
        _roll_for_it(r, s.voters)


def _roll_for_it(r: Ruling[State], heads: Sequence[str]) -> None:
    winner = roll_off(r, "roll-off", heads)
    _choose(r, r.state.ballot.picks[winner], "roll-off", winner)


def only_option(s: State) -> int | None:
    usable = [n for n, option in enumerate(s.choice.options, 1) if is_usable(s, option)] if s.choice else []
    return usable[0] if len(usable) == 1 else None


def take_only_option(r: Ruling[State]) -> None:
    _choose(r, str(only_option(r.state)), "only")


def put_again(r: Ruling[State]) -> None:
    s = r.state
    assert s.choice
    if s.choice.kind == "story" and s.page:
        scenes.put_choice(r, s.page, again=True)
    else:
        r.tell(EVERYONE, replace(s.choice, again=True))


def _keenest(s: State, pick: str, option: Option) -> str | None:
    """Of the heads that voted for it, the one that it tempts, or else the first to say so."""
    voters = [head for head, said in s.ballot.picks.items() if said == pick]
    return min(voters, key=lambda head: s.heads[head].temper != option.temper, default=None)


def _choose(r: Ruling[State], pick: str, how: How, winner: str | None = None) -> None:
    s = r.state
    assert s.choice
    option = s.choice.options[int(pick) - 1]
    r.tell(EVERYONE, e.ChoiceMade(option, how, option.head or winner or _keenest(s, pick, option)))
    if s.choice.kind == "errand":
        nights.set_out(r, s.journey.offered[int(pick) - 1])
        return
    if s.rivals:
        haggling.pay_bribes(r)
        treats.feed(r, int(pick))
    allowed = _has_the_lead(r, option)
    if s.choice.kind == "story" and s.page:
        _, number, written = list(scenes.open_options(s, s.page))[int(pick) - 1]
        if option.power:
            r.tell(THE_MUSE, e.OptionSpent(number))
        if allowed:
            _choose_as_written(r, option, written)
        return
    r.tell(EVERYONE, e.ChoiceClosed())
    if option.power and allowed:
        if s.choice.kind == "power":
            r.tell(EVERYONE, e.PowerAsked(option))
        else:
            _use(r, option)


def _has_the_lead(r: Ruling[State], option: Option) -> bool:
    """Under `contested`, a head must win the roll of Ego before it can use its power."""
    s = r.state
    if option.head and s.control == "contested" and roll_off(r, "contest", tuple(s.heads)) != option.head:
        r.tell(EVERYONE, e.PowerTried(option, "overruled"))
        return False
    return True


def _choose_as_written(r: Ruling[State], option: Option, written: Choice | Person) -> None:
    s = r.state
    assert s.page
    if isinstance(written, Person):
        reading = next(one for one in written.readings if holds(one.when, s))
        if _use(r, option, reading):
            r.tell(THE_MUSE, e.Bookmarked(s.bookmark, written.set))
        return
    way = written if not option.power or _use(r, option) else written.fail
    if way:
        taken = (scenes.taken_flag(s.page, written),) if written.once or s.rivals else ()
        r.tell(EVERYONE, e.ChoiceClosed())
        r.tell(THE_MUSE, e.Bookmarked(s.bookmark, taken, cue=bare(way)))


@RULES.add
def allow_power(r: Ruling[State], seat: str, move: m.AllowPower) -> None:
    assert r.state.request
    _use(r, replace(r.state.request, psyche=move.psyche))


def _use(r: Ruling[State], option: Option, reading: Reading | None = None) -> bool:
    s = r.state
    assert option.head and option.power
    head, effect, worked = s.heads[option.head], POWERS[option.power], True
    scores.pay(r, head.id, option.power)
    if option.psyche:
        ours = Hand(head.name, head.id, "head", own_dice(head, option.power), MIND)
        theirs = Hand(option.subject or "The other side", MUSE, "foe", option.psyche, MIND)
        kind: e.RollKind = "sight" if effect.reads else "terror"
        worked = clash(r, kind, [ours], [theirs], 0, option.power).won
    gazing, setback = worked and effect.reads, effect.frightens and not worked
    aloud = s.ballot.aloud == head.id
    r.tell(EVERYONE, e.PowerTried(option, "worked" if worked else "failed", aloud, gazing, setback))
    subject = option.subject.casefold()
    if option.psyche:
        scores.after_roll(r, head.id, worked)
    elif (option.power, subject) not in s.earned:
        r.tell(EVERYONE, e.PointOwed(head.id, True, subject, option.power))
    if gazing:
        r.tell(THE_MUSE, e.ReadingDrafted(reading or Reading()))
    return worked


@RULES.add
def answer_sight(r: Ruling[State], seat: str, move: m.AnswerSight) -> None:
    gaze = r.state.gaze
    assert gaze and gaze.option.head
    seer, subject = gaze.option.head, gaze.option.subject
    r.tell(EVERYONE, e.SightAnswered(seer, subject))
    seen = e.Seen(seer, subject, Reading(**vars(move)), gaze.aloud)
    r.tell(EVERYONE if gaze.aloud else only(seer, MUSE), seen)


@RULES.add
def tell(r: Ruling[State], seat: str, move: m.Tell) -> None:
    seen = r.state.untold(seat)[move.reading - 1 if move.reading else -1]
    r.tell(EVERYONE, replace(seen, told=True))

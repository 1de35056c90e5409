"""Folding events into the state."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from katabasis.engine.events import Event
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import Head, Opponent
from katabasis.games.cerberus.state import Ballot, Passage, State
from katabasis.games.cerberus.story.book import Book

F = TypeVar("F", bound=Callable[..., State])

MOST_PASSAGES = 60
MOST_ROLLS = 12
_NO_BALLOT = Ballot()
_NO_QUESTION: dict[str, Any] = {
    "trial": None,
    "result": None,
    "foes": {},
    "choice": None,
    "wish": None,
    "ballot": _NO_BALLOT,
}
_FOLDS: dict[type, Callable[[State, Any], State]] = {}


def evolve(state: State, event: Event) -> State:
    fold = _FOLDS.get(type(event))
    return fold(state, event) if fold else state


def _folds(fold: F) -> F:
    _FOLDS[get_type_hints(fold)["event"]] = fold
    return fold


def _anew(s: State, **changes: Any) -> State:
    return replace(s, question=s.question + 1, **changes)


def _closed(s: State) -> Ballot:
    return replace(s.ballot, open=False) if s.ballot.open else s.ballot


def _ballot(s: State, **changes: Any) -> State:
    return replace(s, ballot=replace(s.ballot, **changes))


def _heads(s: State, head: str, **changes: Any) -> dict[str, Head]:
    return {**s.heads, head: replace(s.heads[head], **changes)}


def _foe(s: State, foe: Opponent) -> State:
    return replace(s, foes={**s.foes, foe.key: foe})


def _unread(s: State) -> tuple[Passage, ...]:
    return () if s.passages_read else s.passages[-MOST_PASSAGES:]


def _read(s: State, passage: Passage) -> State:
    return replace(s, passages=(*_unread(s), passage), passages_read=False)


def _without(heads: tuple[str, ...], head: str) -> tuple[str, ...]:
    return tuple([other for other in heads if other != head]) if head in heads else heads


def _setback(s: State) -> tuple[str, ...]:
    return (*s.setbacks, s.title or "Free play")


@_folds
def _monster_woke(s: State, event: e.MonsterWoke) -> State:
    heads = {head.id: head for head in event.heads}
    unchosen = tuple(head.id for head in event.heads if not head.power)
    fields = {**vars(event), "heads": heads}
    return replace(s, **fields, full=event.stamina, unchosen=unchosen, free=event.story is None)


@_folds
def _book_opened(s: State, event: e.BookOpened) -> State:
    return replace(s, book=Book(event.story, event.foes))


@_folds
def _culprit_drawn(s: State, event: e.CulpritDrawn) -> State:
    return replace(s, mystery=event)


@_folds
def _bookmarked(s: State, event: e.Bookmarked) -> State:
    flags = s.flags.union(event.set).difference(event.clear) if event.set or event.clear else s.flags
    return replace(s, bookmark=event.scene, flags=flags, cue=event.cue)


@_folds
def _power_chosen(s: State, event: e.PowerChosen) -> State:
    return replace(
        s, heads=_heads(s, event.head, power=event.power), unchosen=_without(s.unchosen, event.head)
    )


@_folds
def _scene_entered(s: State, event: e.SceneEntered) -> State:
    if (place := event.place) and place.id != s.here:
        new_path = s.here and (s.here, place.id) not in s.paths and (place.id, s.here) not in s.paths
        paths = (*s.paths, (s.here, place.id)) if s.here and new_path else s.paths
        known = place.id in [other.id for other in s.places]
        s = replace(s, places=s.places if known else (*s.places, place), paths=paths, here=place.id)
    asides = [Passage("aside", one) for one in event.asides]
    return replace(
        s,
        **_NO_QUESTION,
        question=s.question + 1,
        scene=event,
        passages=(*_unread(s), Passage("scene", event.text, event.title), *asides),
        passages_read=False,
        tried=(),
        earned=(),
        troubles=(*s.troubles, event.title) if event.trouble else s.troubles,
    )


@_folds
def _narrated(s: State, event: e.Narrated) -> State:
    return _read(s, Passage("muse" if event.by_muse else "way", event.text))


@_folds
def _suspects_named(s: State, event: e.SuspectsNamed) -> State:
    return replace(s, suspects=event.suspects)


@_folds
def _clue_found(s: State, event: e.ClueFound) -> State:
    return replace(_read(s, Passage("clue", event.clue.text)), clues=(*s.clues, event.clue))


@_folds
def _muse_turned(s: State, event: e.MuseTurned) -> State:
    if event.called_off:
        s = _anew(s, **_NO_QUESTION)
    return replace(s, free=event.free)


@_folds
def _trial_set(s: State, event: e.TrialSet) -> State:
    # Not every head answers a mental attack, so the dice that led to it stay in view.
    rolls_read = s.rolls_read or event.kind != "mental"
    asked = {**_NO_QUESTION, "trial": event}
    return _anew(s, **asked, played=0, trials=s.trials + 1, earned=(), rolls_read=rolls_read)


@_folds
def _foe_appeared(s: State, event: e.FoeAppeared) -> State:
    return _foe(s, event.foe)


@_folds
def _foe_edited(s: State, event: e.FoeEdited) -> State:
    return _foe(s, event.foe)


@_folds
def _foe_numbered(s: State, event: e.FoeNumbered) -> State:
    return _foe(s, replace(s.foes[event.key], numbers=event.numbers))


@_folds
def _foe_struck(s: State, event: e.FoeStruck) -> State:
    return _foe(s, replace(s.foes[event.key], wounds=event.wounds, standing=event.standing))


@_folds
def _round_opened(s: State, event: e.RoundOpened) -> State:
    picks = s.ballot.picks if s.played else {}
    ballot = replace(_NO_BALLOT, **vars(event), open=True, picks=picks)
    return _anew(s, ballot=ballot, rolls_read=s.rolls_read or (s.played > 0 and not s.contested))


@_folds
def _picked(s: State, event: e.Picked) -> State:
    picks, challengers = {**s.ballot.picks, event.head: event.pick}, s.ballot.challengers
    challengers = _without(challengers, event.head)
    ballot = replace(s.ballot, picks=picks, leader=event.leader, asked=event.asked, challengers=challengers)
    return replace(s, ballot=ballot)


@_folds
def _braced(s: State, event: e.Braced) -> State:
    return _ballot(s, asked=_without(s.ballot.asked, event.head))


@_folds
def _challenged(s: State, event: e.Challenged) -> State:
    ballot = s.ballot
    picks = {**ballot.picks, event.head: str(event.option)} if event.option else ballot.picks
    challengers = (*_without(ballot.challengers, event.head), event.head)
    return _ballot(s, picks=picks, asked=_without(ballot.asked, event.head), challengers=challengers)


@_folds
def _challenge_ended(s: State, event: e.ChallengeEnded) -> State:
    return replace(_ballot(s, fought=True, leader=None), challenges=s.challenges + event.challengers)


@_folds
def _leader_chosen(s: State, event: e.LeaderChosen) -> State:
    s = _ballot(s, leader=event.head, how=event.how, locked=event.how != "agreed", asked=())
    return replace(s, rolls_read=True) if event.how == "contest" else s


@_folds
def _play_declared(s: State, event: e.PlayDeclared) -> State:
    return _anew(_ballot(s, play=event.play, asked=tuple(s.heads), locked=True))


@_folds
def _bid_sealed(s: State, event: e.BidSealed) -> State:
    return _ballot(s, stakes={**s.ballot.stakes, event.stake.head: event.stake})


@_folds
def _bid_placed(s: State, event: e.BidPlaced) -> State:
    return _ballot(s, asked=_without(s.ballot.asked, event.head))


@_folds
def _bids_revealed(s: State, event: e.BidsRevealed) -> State:
    return replace(s, stakes=event.stakes)


@_folds
def _dice_readied(s: State, event: e.DiceReadied) -> State:
    return replace(s, heads={key: replace(head, ready=event.ready[key]) for key, head in s.heads.items()})


@_folds
def _rolled(s: State, event: e.Rolled) -> State:
    unread = () if s.rolls_read else s.rolls[-MOST_ROLLS:]
    decided = s.passages_read or (s.trial is not None and s.trial.kind != "mental")
    return replace(s, rolls=(*unread, event), rolls_read=False, passages_read=decided)


@_folds
def _hidden_dice_shown(s: State, event: e.HiddenDiceShown) -> State:
    return replace(s, rolls=(*s.rolls[:-1], replace(s.rolls[-1], pools=event.pools)))


@_folds
def _power_paid(s: State, event: e.PowerPaid) -> State:
    return replace(s, heads=_heads(s, event.head, psyche=event.psyche))


@_folds
def _point_owed(s: State, event: e.PointOwed) -> State:
    earned = (*s.earned, event.subject) if event.subject else s.earned
    rounds = s.rounds + bool(s.foes)
    return _anew(s, owed=event, ballot=_closed(s), played=s.played + 1, earned=earned, rounds=rounds)


@_folds
def _point_lapsed(s: State, event: e.PointLapsed) -> State:
    return _anew(s, owed=None)


@_folds
def _score_changed(s: State, event: e.ScoreChanged) -> State:
    heads = _heads(s, event.head, **{str(event.score): event.value})
    return _anew(s, heads=heads, owed=None) if event.why in ("gain", "loss") else replace(s, heads=heads)


@_folds
def _body_changed(s: State, event: e.BodyChanged) -> State:
    earned = () if event.why == "rest" else s.earned
    return replace(s, dynamic=event.dynamic, stamina=event.stamina, full=event.full, earned=earned)


@_folds
def _trial_decided(s: State, event: e.TrialDecided) -> State:
    setbacks = _setback(s) if event.result in ("lost", "beaten") else s.setbacks
    return _anew(s, result=event.result, setbacks=setbacks, ballot=_closed(s))


@_folds
def _choice_put(s: State, event: e.ChoicePut) -> State:
    ballot = replace(_NO_BALLOT, open=True, asked=tuple(s.heads))
    return _anew(s, **{**_NO_QUESTION, "choice": event, "ballot": ballot}, rolls_read=True)


@_folds
def _voted(s: State, event: e.Voted) -> State:
    ballot = s.ballot
    aloud = event.head if event.aloud else None if ballot.aloud == event.head else ballot.aloud
    picks = {**ballot.picks, event.head: str(event.option)}
    challengers = _without(ballot.challengers, event.head)
    ballot = replace(ballot, picks=picks, asked=event.asked, aloud=aloud, challengers=challengers)
    return replace(s, ballot=ballot)


@_folds
def _choice_made(s: State, event: e.ChoiceMade) -> State:
    key = s.title, event.option.label
    return _anew(
        s,
        chosen={**s.chosen, key: s.chosen.get(key, 0) + 1},
        ballot=_closed(s),
        rolls=() if s.rolls_read else s.rolls,
        passages_read=s.passages_read or event.option.power != "sight",
    )


@_folds
def _choice_closed(s: State, event: e.ChoiceClosed) -> State:
    return replace(s, choice=None)


@_folds
def _power_asked(s: State, event: e.PowerAsked) -> State:
    return replace(s, wish=event.option)


@_folds
def _power_tried(s: State, event: e.PowerTried) -> State:
    gaze = event if event.option.power == "sight" and event.result == "worked" else s.gaze
    setbacks = _setback(s) if event.option.power == "terror" and event.result == "failed" else s.setbacks
    return _anew(s, tried=(*s.tried, event.option.label), gaze=gaze, wish=None, setbacks=setbacks)


@_folds
def _reading_drafted(s: State, event: e.ReadingDrafted) -> State:
    return replace(s, draft=event.reading)


@_folds
def _sight_answered(s: State, event: e.SightAnswered) -> State:
    return _anew(s, gaze=None)


@_folds
def _seen(s: State, event: e.Seen) -> State:
    private = replace(event, told=False)
    return replace(s, readings=(*(seen for seen in s.readings if seen not in (private, event)), event))


@_folds
def _game_ended(s: State, event: e.GameEnded) -> State:
    return _anew(s, **_NO_QUESTION, ending=event, owed=None, gaze=None)

"""Folds for picks, votes, challenges and bids."""

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.folds.common import NO_BALLOT, NO_QUESTION, anew, closed, with_ballot, without
from katabasis.games.cerberus.state import Ballot, State
from katabasis.odds.powers import effect_of

FOLDS = Folds[State]()


@FOLDS.add
def _round_opened(s: State, event: e.RoundOpened) -> State:
    picks = s.ballot.picks if s.played and not event.afresh else {}
    ballot = Ballot(True, event.among, event.asked, picks, leader=event.leader, locked=event.locked)
    return anew(s, ballot=ballot, rolls_read=s.rolls_read or (s.played > 0 and not s.contested))


@FOLDS.add
def _picked(s: State, event: e.Picked) -> State:
    picks, challengers = {**s.ballot.picks, event.head: event.pick}, s.ballot.challengers
    challengers = without(challengers, event.head)
    ballot = replace(s.ballot, picks=picks, leader=event.leader, asked=event.asked, challengers=challengers)
    return replace(s, ballot=ballot)


@FOLDS.add
def _braced(s: State, event: e.Braced) -> State:
    return with_ballot(s, asked=without(s.ballot.asked, event.head))


@FOLDS.add
def _challenged(s: State, event: e.Challenged) -> State:
    ballot = s.ballot
    picks = {**ballot.picks, event.head: str(event.option)} if event.option else ballot.picks
    challengers = (*without(ballot.challengers, event.head), event.head)
    return with_ballot(s, picks=picks, asked=without(ballot.asked, event.head), challengers=challengers)


@FOLDS.add
def _challenge_ended(s: State, event: e.ChallengeEnded) -> State:
    s = with_ballot(s, fought=True, leader=None)
    return replace(s, challenges=s.challenges + event.challengers, takeovers=s.takeovers + bool(event.winner))


@FOLDS.add
def _leader_chosen(s: State, event: e.LeaderChosen) -> State:
    s = with_ballot(s, leader=event.head, how=event.how, locked=event.how != "agreed", asked=())
    return replace(s, rolls_read=True) if event.how == "contest" else s


@FOLDS.add
def _play_declared(s: State, event: e.PlayDeclared) -> State:
    return anew(with_ballot(s, play=event.play, asked=tuple(s.heads), locked=True))


@FOLDS.add
def _bid_sealed(s: State, event: e.BidSealed) -> State:
    return with_ballot(s, stakes={**s.ballot.stakes, event.stake.head: event.stake})


@FOLDS.add
def _bid_placed(s: State, event: e.BidPlaced) -> State:
    return with_ballot(s, asked=without(s.ballot.asked, event.head))


@FOLDS.add
def _bids_revealed(s: State, event: e.BidsRevealed) -> State:
    return replace(s, stakes=event.stakes)


@FOLDS.add
def _choice_put(s: State, event: e.ChoicePut) -> State:
    ballot = replace(NO_BALLOT, open=True, asked=tuple(s.heads))
    return anew(s, **{**NO_QUESTION, "choice": event, "ballot": ballot}, rolls_read=True)


@FOLDS.add
def _voted(s: State, event: e.Voted) -> State:
    ballot = s.ballot
    aloud = event.head if event.aloud else None if ballot.aloud == event.head else ballot.aloud
    picks = {**ballot.picks, event.head: str(event.option)}
    challengers = without(ballot.challengers, event.head)
    ballot = replace(ballot, picks=picks, asked=event.asked, aloud=aloud, challengers=challengers)
    return replace(s, ballot=ballot)


@FOLDS.add
def _choice_made(s: State, event: e.ChoiceMade) -> State:
    key = s.title, event.option.gist
    # Nobody has had to read a scene whose only choice was taken for them.
    unread = effect_of(event.option.power).reads or event.how == "only"
    if s.rivals and s.choice and s.ballot.picks and not effect_of(event.option.power).reads:
        taken = [str(n) for n, option in enumerate(s.choice.options, 1) if option == event.option]
        lost = {
            head: s.rivalry.snubs.get(head, 0) + 1
            for head in s.heads
            if s.ballot.picks.get(head) not in taken
        }
        s = replace(s, rivalry=replace(s.rivalry, snubs=lost))
    return anew(
        s,
        chosen={**s.chosen, key: s.chosen.get(key, 0) + 1},
        ballot=closed(s),
        led=event.by or s.led,
        rolls=() if s.rolls_read and event.how != "only" else s.rolls,
        passages_read=s.passages_read or not unread,
    )


@FOLDS.add
def _choice_closed(s: State, event: e.ChoiceClosed) -> State:
    return replace(s, choice=None)

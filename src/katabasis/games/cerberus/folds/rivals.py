"""Folds for treats, secrets, pulls and bribes."""

from itertools import starmap
from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.cerberus.folds.common import with_ballot, without
from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rivals.pieces import Mark, Secrets
from katabasis.games.cerberus.state import State

REMEMBERED = 100
FOLDS = Folds[State]()
FOLDS.only_told(e.MuseMadeANote)


def _rivalry(s: State, **changes: Any) -> State:
    return replace(s, rivalry=replace(s.rivalry, **changes))


def _secrets(s: State, head: str, **changes: Any) -> State:
    secrets = s.rivalry.secrets
    return _rivalry(s, secrets={**secrets, head: replace(secrets[head], **changes)})


@FOLDS.add
def _cravings_dealt(s: State, event: e.CravingsDealt) -> State:
    nothing, rivalry = dict.fromkeys(s.heads, 0), s.rivalry
    treats, pulls = {**nothing, **rivalry.treats}, {**nothing, **rivalry.pulls}
    return replace(_rivalry(s, cravings=event.among, treats=treats, pulls=pulls), rivals=True)


@FOLDS.add
def _secrets_dealt(s: State, event: e.SecretsDealt) -> State:
    secrets = s.rivalry.secrets
    kept = secrets[event.head].treats if event.head in secrets else 0
    dealt = Secrets(event.craving, event.wish_id, event.wish, kept)
    return _rivalry(s, secrets={**secrets, event.head: dealt})


@FOLDS.add
def _treats_changed(s: State, event: e.TreatsChanged) -> State:
    return _rivalry(s, treats={**s.rivalry.treats, event.head: event.treats})


@FOLDS.add
def _secret_treats_changed(s: State, event: e.SecretTreatsChanged) -> State:
    return _secrets(s, event.head, treats=event.treats)


@FOLDS.add
def _wish_ruled_on(s: State, event: e.WishRuledOn) -> State:
    return _secrets(s, event.head, ruling=event.granted)


@FOLDS.add
def _cravings_fed(s: State, event: e.CravingsFed) -> State:
    return _rivalry(s, fed=s.rivalry.fed + event.cravings)


@FOLDS.add
def _options_tagged(s: State, event: e.OptionsTagged) -> State:
    return _rivalry(s, feeds=event.feeds)


@FOLDS.add
def _options_marked(s: State, event: e.OptionsMarked) -> State:
    return _rivalry(s, marks={**s.rivalry.marks, event.head: event.marks})


@FOLDS.add
def _pull_planned(s: State, event: e.PullPlanned) -> State:
    others = without(s.ballot.pulling, event.head)
    return with_ballot(s, pulling=(*others, event.head) if event.pulling else others)


@FOLDS.add
def _pulled(s: State, event: e.Pulled) -> State:
    pulls = {head: count + (head in event.heads) for head, count in s.rivalry.pulls.items()}
    return replace(_rivalry(s, pulls=pulls), pulled=s.pulled + event.heads)


@FOLDS.add
def _spoke(s: State, event: e.Spoke) -> State:
    s = _rivalry(s, remarks=(*s.rivalry.remarks[-REMEMBERED:], event.text))
    return with_ballot(s, said={**s.ballot.said, event.head: event.text})


@FOLDS.add
def _inkling_shared(s: State, event: e.InklingShared) -> State:
    def told(number: int, mark: Mark) -> Mark:
        others = [one for one in mark.inklings if one.text != event.inkling.text]
        return replace(mark, inklings=(*others, event.inkling)) if number == event.option else mark

    marks = {head: tuple(starmap(told, enumerate(own, 1))) for head, own in s.rivalry.marks.items()}
    return with_ballot(_rivalry(s, marks=marks), asked=event.asked, outvoted=())


@FOLDS.add
def _last_word_given(s: State, event: e.LastWordGiven) -> State:
    return with_ballot(s, asked=event.heads, outvoted=event.heads, heard=s.ballot.heard + event.heads)


@FOLDS.add
def _yielded(s: State, event: e.Yielded) -> State:
    return with_ballot(s, asked=without(s.ballot.asked, event.head))


@FOLDS.add
def _bribe_offered(s: State, event: e.BribeOffered) -> State:
    ballot, giver, taker = s.ballot, event.bribe.giver, event.bribe.taker
    return with_ballot(
        s,
        bribes=(*ballot.bribes, event.bribe),
        asked=(*without(without(ballot.asked, giver), taker), taker),
        outvoted=without(without(ballot.outvoted, giver), taker),
    )


@FOLDS.add
def _bribe_settled(s: State, event: e.BribeSettled) -> State:
    return _rivalry(s, bribes=s.rivalry.bribes + event.paid)


@FOLDS.add
def _treats_counted(s: State, event: e.TreatsCounted) -> State:
    return _rivalry(s, reckonings=event.reckonings, best=event.best)

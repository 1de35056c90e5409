"""The column that tells the story: the scene, the trial and the dice, in the order that they happened."""

from dataclasses import dataclass

from katabasis.games.cerberus.events import Seen
from katabasis.games.cerberus.options import FREE_PLAY
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import CerberusView
from katabasis.web.beats import is_new_here, since_last_move
from katabasis.web.games.cerberus.moments import Faced, Moments
from katabasis.web.games.cerberus.notebook import Reading, reading
from katabasis.web.games.cerberus.rivals.count import Count, count
from katabasis.web.games.cerberus.rivals.secrets import Deal, deal
from katabasis.web.games.cerberus.saga.nightfall import (
    FirstNight,
    NightEnd,
    Previously,
    is_resting,
    night_end,
    opening,
)
from katabasis.web.games.cerberus.saga.standing import Nights, nights
from katabasis.web.games.cerberus.scene import Member, member
from katabasis.web.look import Look
from katabasis.web.regions import View

_USUAL_MONSTER = "Cerberus"


@dataclass(frozen=True)
class Welcome(View):
    """For whoever takes a head in mid-story. Under Rivals, the deal does this."""

    template = "cerberus/story/welcome.html"
    head: Member
    blurb: str


@dataclass(frozen=True)
class NewReading(View):
    template = "cerberus/story/new_reading.html"
    number: int
    reading: Reading


@dataclass(frozen=True)
class Ending(View):
    template = "cerberus/story/ending.html"
    title: str
    good: bool
    culprit: str | None
    picture: str
    count: Count | None
    nights: Nights | None


@dataclass(frozen=True)
class TryOrthrus(View):
    template = "cerberus/story/orthrus.html"
    again_url: str
    pair: str
    adventure: str


@dataclass(frozen=True)
class Challenger:
    id: str
    name: str
    hue: int


@dataclass(frozen=True)
class Story(View):
    template = "cerberus/story/story.html"
    last_night: tuple[str, ...]
    """The regions of the beats that led to the end of a night."""
    opening: FirstNight | Previously | None
    deal: Deal | Welcome | None
    night_end: NightEnd | None
    beats: tuple[str, ...]
    notices: tuple[NewReading | Ending | TryOrthrus, ...]
    old_trial: bool
    """The trial in hand was set before this seat last moved."""
    challengers: tuple[Challenger, ...]


def story(look: Look[State], state: CerberusView, lately: Moments) -> Story:
    known = look.known
    resting = is_resting(known)
    notices = _new_reading(look, state), _ending(look, state) or _try_orthrus(look, state)
    return Story(
        last_night=tuple(lately.last_night),
        opening=opening(look),
        deal=None if resting else deal(look) or _welcome(look, state),
        night_end=night_end(look, before_hades=state.monster == _USUAL_MONSTER),
        beats=tuple(lately.tonight),
        notices=tuple(filter(None, notices)),
        old_trial=not any(isinstance(one, Faced) and one.in_hand for one in lately.tonight.values()),
        challengers=tuple(
            Challenger(head.id, head.name, head.hue)
            for head in state.heads
            if head.challenging and not known.ballot.fought
        ),
    )


def _welcome(look: Look[State], state: CerberusView) -> Welcome | None:
    me = next((head for head in state.heads if head.id == look.seat), None)
    late = (look.known.trials or look.known.chosen) and not (look.over or state.rivals)
    return Welcome(member(me), state.blurb) if me and late and is_new_here(look) else None


def _new_reading(look: Look[State], state: CerberusView) -> NewReading | None:
    if not state.readings:
        return None
    latest, tried = state.readings[-1], look.known.tried
    if not (
        look.known.just_told
        or any(isinstance(event, Seen) for _, event in since_last_move(look))
        or (state.free and not state.trial)
        or (tried and latest.subject in " ".join(tried))
    ):
        return None
    return NewReading(len(state.readings), reading(look, latest))


def _ending(look: Look[State], state: CerberusView) -> Ending | None:
    if not (ending := state.ending):
        return None
    return Ending(
        title=ending.title,
        good=ending.good,
        culprit=ending.culprit,
        picture="/static/hound.svg" if state.monster == _USUAL_MONSTER else "/static/icon.svg",
        count=count(look, look.known.rivalry, before_hades=state.monster == _USUAL_MONSTER),
        nights=nights(look),
    )


def _try_orthrus(look: Look[State], state: CerberusView) -> TryOrthrus | None:
    begun = look.known.trials or look.known.chosen or look.known.saga or look.known.lent_by
    seated = [head.id for head in state.heads if look.places[head.id].taken]
    if begun or not look.host or look.card.sequel or state.monster != _USUAL_MONSTER or len(seated) != 2:
        return None
    return TryOrthrus(f"{look.base}/again", ",".join(seated), "" if state.story else FREE_PLAY)

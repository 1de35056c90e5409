"""What one seat knows, as the API's `state`. Keys may be added, but never renamed or removed."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from katabasis.games.cerberus.pieces import MUSE, Control
from katabasis.games.cerberus.state import Phase, State
from katabasis.games.cerberus.text.situation import question
from katabasis.games.cerberus.view.ballot import (
    BidView,
    ChoiceView,
    LeaderView,
    PowerUseView,
    bid_view,
    choice_view,
    leader_view,
    power_use_view,
)
from katabasis.games.cerberus.view.heads import BodyView, HeadView, PointView, head_view
from katabasis.games.cerberus.view.muse import MuseView, muse_view
from katabasis.games.cerberus.view.rivals import RivalsView, rivals_view
from katabasis.games.cerberus.view.saga import SagaView, saga_view
from katabasis.games.cerberus.view.story import (
    EndingView,
    MapView,
    PassageView,
    ReadingView,
    SceneView,
    SuspectView,
    map_view,
    reading_view,
)
from katabasis.games.cerberus.view.trial import FoeView, RollView, TrialView, foe_view, roll_view, trial_view


@dataclass(frozen=True)
class CerberusView:
    """A game of Cerberus as one seat knows it. A chance is a share from 0 to 1, or null if it is unknown."""

    __pydantic_config__: ClassVar = {"use_attribute_docstrings": True}

    you: str
    """The seat. It is empty for a spectator."""
    monster: str
    story: str | None
    """The story's title, or null in free play."""
    blurb: str
    control: Control
    cap: int | None
    """The most Psyche or Ego that a head may have."""
    free: bool
    """Whether play is outside any story just now."""
    phase: Phase
    question: str
    """The phase in words."""
    scene: SceneView | None
    passages: tuple[PassageView, ...]
    """All that was read out since the heads last decided anything."""
    passages_read: bool
    """The heads have decided something since. The passages stay until there are new ones."""
    map: MapView
    body: BodyView
    heads: tuple[HeadView, ...]
    trial: TrialView | None
    foes: tuple[FoeView, ...]
    leader: LeaderView | None
    choice: ChoiceView | None
    point: PointView | None
    power: PowerUseView | None
    bid: BidView | None
    """This seat's own sealed bid."""
    bids: tuple[BidView, ...]
    """The last bids revealed."""
    rolls: tuple[RollView, ...]
    """The dice since the last decision, oldest first. A draw is followed by its redraw."""
    readings: tuple[ReadingView, ...]
    suspects: tuple[SuspectView, ...]
    clues: tuple[str, ...]
    ending: EndingView | None
    muse: MuseView | None
    """Null, except for the Muse."""
    rules: Literal["classic", "rivals"]
    rivals: RivalsView | None
    """Null under the classic rules."""
    saga: SagaView | None


def view(s: State, seat: str) -> CerberusView:
    sealed = s.ballot.stakes.get(seat) if s.ballot.open else None
    return CerberusView(
        you=seat,
        monster=s.name,
        story=s.story,
        blurb=s.blurb,
        control=s.control,
        cap=s.cap,
        free=s.free,
        phase=s.phase,
        question=question(s),
        scene=SceneView(s.scene.title, s.scene.text, s.scene.asides) if s.scene else None,
        passages=tuple(PassageView(one.kind, one.text, one.title, one.picture) for one in s.passages),
        passages_read=s.passages_read,
        map=map_view(s),
        body=BodyView(s.dynamic, s.stamina, s.full),
        heads=tuple(head_view(s, head) for head in s.heads.values()),
        trial=trial_view(s),
        foes=tuple(map(foe_view, s.foes.values())),
        leader=leader_view(s),
        choice=choice_view(s),
        point=PointView(s.owed.head, s.owed.gain) if s.owed else None,
        power=power_use_view(s),
        bid=bid_view(sealed) if sealed else None,
        bids=tuple(map(bid_view, s.stakes)),
        rolls=tuple(map(roll_view, s.rolls)),
        readings=tuple(map(reading_view, s.readings)),
        suspects=tuple(SuspectView(one.id, one.name, one.about) for one in s.suspects),
        clues=tuple(clue.text for clue in s.clues),
        ending=EndingView(s.ending.title, s.ending.good, s.ending.culprit) if s.ending else None,
        muse=muse_view(s) if seat == MUSE else None,
        rules="rivals" if s.rivals else "classic",
        rivals=rivals_view(s, seat) if s.rivals else None,
        saga=saga_view(s, seat) if s.saga else None,
    )

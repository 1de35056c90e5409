"""The body and its heads, with what each could do if it led."""

from dataclasses import dataclass
from typing import Literal

from katabasis.games.cerberus.monster import Emblem
from katabasis.games.cerberus.pieces import Head, Play
from katabasis.games.cerberus.rules import plays
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Temper
from katabasis.games.cerberus.text.labels import play_label
from katabasis.odds.powers import Power, effect_of


@dataclass(frozen=True)
class BodyView:
    """What the heads share. `full` is its Stamina when rested."""

    dynamic: int
    stamina: int
    full: int


@dataclass(frozen=True)
class PointView:
    """A point of Psyche or Ego that a head has yet to gain or lose."""

    head: str
    gain: bool


@dataclass(frozen=True)
class PlayView:
    """A move that a head would have if it led. `foes` are the keys of those who would roll against it."""

    label: str
    verb: Literal["roll", "break_off"]
    power: Power | None
    foes: tuple[str, ...]
    dice: int
    target: int
    chance: float | None


@dataclass(frozen=True)
class HeadView:
    """A head, whose `id` is its seat."""

    id: str
    name: str
    about: str
    emblem: Emblem
    hue: int
    temper: Temper
    powers: tuple[Power, ...]
    power: Power | None
    """Null until its player has chosen among `powers`."""
    power_text: str
    psyche: int
    ego: int
    ready: int | None
    """The dice that it may bid, where the heads bid."""
    waiting: bool
    leads: bool
    pick: str | None
    """The head that it wants to lead."""
    vote: int | None
    """The number of the option that it wants."""
    challenging: bool
    may_lead: bool
    can_dominate: bool
    dominate_chance: float | None
    chance: float | None
    """That of its best play without its power."""
    power_chance: float | None
    """That of its best play with its power."""
    plays: tuple[PlayView, ...]


def head_view(s: State, head: Head) -> HeadView:
    ballot = s.ballot
    may_lead = ballot.open and head.id in ballot.among
    its_plays = tuple(_play(s, head, play) for play in plays.plays_for(s, head)) if may_lead else ()
    said = ballot.picks.get(head.id) if ballot.open else None
    can_dominate = plays.may_dominate(s, head)
    return HeadView(
        id=head.id,
        name=head.name,
        about=head.about,
        emblem=head.emblem,
        hue=head.hue,
        temper=head.temper,
        powers=head.powers,
        power=head.power,
        power_text=effect_of(head.power).summary,
        psyche=head.psyche,
        ego=head.ego,
        ready=head.in_hand if s.control == "bid" else None,
        waiting=head.id in s.waiting,
        leads=ballot.leader == head.id,
        pick=None if s.choice else said,
        vote=int(said) if s.choice and said else None,
        challenging=ballot.open and head.id in ballot.challengers,
        may_lead=may_lead,
        can_dominate=can_dominate,
        dominate_chance=plays.chance_to_dominate(s, head) if can_dominate else None,
        chance=_best(its_plays, None),
        power_chance=_best(its_plays, head.power),
        plays=its_plays,
    )


def _play(s: State, head: Head, play: Play) -> PlayView:
    return PlayView(
        label=play_label(s, play),
        verb="break_off" if play.fleeing else "roll",
        power=play.power,
        foes=play.foes,
        dice=plays.dice_for(s, head, play),
        target=plays.target_for(s, play),
        chance=plays.chance_of(s, head, play),
    )


def _best(its_plays: tuple[PlayView, ...], power: Power | None) -> float | None:
    chances = [play.chance for play in its_plays if play.power == power and play.verb == "roll"]
    return max((chance for chance in chances if chance is not None), default=None)

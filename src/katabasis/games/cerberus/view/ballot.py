"""What the heads are deciding: who leads, which option to take, and what they bid."""

from dataclasses import dataclass

from katabasis.games.cerberus.events import ChoiceKind
from katabasis.games.cerberus.pieces import How, Option, Stake
from katabasis.games.cerberus.rules import plays
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.prompts import option_label, prompt_of
from katabasis.odds.powers import Power


@dataclass(frozen=True)
class DeclaredView:
    """What the leader will do once the bids are in. `foes` are their keys."""

    power: Power | None
    foes: tuple[str, ...]
    fleeing: bool


@dataclass(frozen=True)
class LeaderView:
    """The head that leads, and how it came to."""

    head: str
    how: How
    play: DeclaredView | None


@dataclass(frozen=True)
class OptionView:
    """Something to vote for. With a `power`, `head` would use it on `subject`."""

    number: int
    label: str
    power: Power | None
    head: str | None
    subject: str
    chance: float | None
    """Null if it takes no roll."""
    usable: bool
    """False while its head cannot pay for the power."""
    tempts: tuple[str, ...]
    """The heads whose temper it suits."""
    says: str
    """How such a head argues for it."""
    accuses: str | None
    """A suspect's id."""
    votes: tuple[str, ...]
    """The heads that want it."""
    stamina: int
    """What taking it would add to Stamina, or with a minus cost."""
    loyalty: int
    """What it would do to a saga's Loyalty. 0 outside a saga."""
    longing: int
    """The same, for Longing."""


@dataclass(frozen=True)
class ChoiceView:
    """A choice put to the heads. In a `quarrel` each has its own idea."""

    kind: ChoiceKind
    prompt: str
    quarrel: bool
    options: tuple[OptionView, ...]


@dataclass(frozen=True)
class PowerUseView:
    """The use of a power that the Muse is judging or answering."""

    head: str | None
    power: Power | None
    subject: str


@dataclass(frozen=True)
class BidView:
    """Dice put behind the leader, or by a `rival` behind its own `goal`."""

    head: str
    dice: int
    rival: bool
    goal: str


def leader_view(s: State) -> LeaderView | None:
    if not s.ballot.leader:
        return None
    play = s.ballot.play
    declared = DeclaredView(play.power, play.foes, play.fleeing) if play else None
    return LeaderView(s.ballot.leader, s.ballot.how, declared)


def choice_view(s: State) -> ChoiceView | None:
    if not (choice := s.choice) or not s.ballot.open:
        return None
    options = tuple(_option(s, number, option) for number, option in enumerate(choice.options, 1))
    return ChoiceView(choice.kind, prompt_of(s, choice), choice.quarrel, options)


def _option(s: State, number: int, option: Option) -> OptionView:
    return OptionView(
        number=number,
        label=option_label(option),
        power=option.power,
        head=option.head,
        subject=option.subject,
        chance=plays.chance_of_option(s, option),
        usable=plays.is_usable(s, option),
        tempts=tuple(head.id for head in s.heads.values() if head.temper == option.temper),
        says=option.says,
        accuses=option.accuses,
        votes=tuple(head for head, pick in s.ballot.picks.items() if pick == str(number)),
        stamina=option.stamina,
        loyalty=option.loyalty,
        longing=option.longing,
    )


def power_use_view(s: State) -> PowerUseView | None:
    asked = s.gaze.option if s.gaze else s.request
    return PowerUseView(asked.head, asked.power, asked.subject) if asked else None


def bid_view(stake: Stake) -> BidView:
    return BidView(stake.head, stake.dice, stake.rival, stake.goal)

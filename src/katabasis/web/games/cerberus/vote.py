"""A choice put to the heads, with who is tempted by each option and who has voted for it."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.marks import unshared
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view.ballot import ChoiceView, OptionView
from katabasis.games.cerberus.view.heads import HeadView
from katabasis.odds.powers import PRICE
from katabasis.web.beats import is_new_here
from katabasis.web.controls import Control
from katabasis.web.games.cerberus.rivals.haggling import Speech, bribes_for_me
from katabasis.web.games.cerberus.rivals.lessons import Lessons, lessons_of_marks
from katabasis.web.games.cerberus.rivals.marks import Marks, marks
from katabasis.web.look import Look
from katabasis.web.regions import View
from katabasis.web.rendering import rounded


@dataclass(frozen=True)
class OptionButton:
    id: str
    label: str
    speaker: Seat | None
    pleader: str
    says: str
    power: str | None
    cost: str
    marks: Marks | None
    speeches: tuple[Speech, ...]
    voters: tuple[Seat, ...]
    mine: bool
    vote: Control | None


@dataclass(frozen=True)
class Vote(View):
    template = "cerberus/answers/vote.html"
    hint: str
    lessons: Lessons | None
    options: tuple[OptionButton, ...]
    secret: int | None
    """The question, while this head has a hint that it could share."""
    keep: Control | None
    """The vote that this head has cast, when it is asked again."""


def asked_again(look: Look[State]) -> bool:
    """After a warning, say, or a change of mind. A bribe and the last word have their own buttons."""
    ballot = look.known.ballot
    voted = bool(look.known.choice) and look.seat in ballot.picks and look.seat in ballot.asked
    return voted and look.moves.awaited and not (look.moves.one("settle") or bribes_for_me(look))


def vote(look: Look[State], choice: ChoiceView, me: HeadView | None) -> Vote:
    ballot = look.known.ballot
    # A head that is asked again in a split, unlike one that was warned, chooses among what was voted for.
    split = ballot.heard or ballot.bribes or ballot.fought
    haggling = (
        look.known.rivals and split and look.moves.awaited and len(ballot.picks) == len(look.known.heads)
    )
    shown = [option for option in choice.options if option.usable and (option.votes or not haggling)]
    hint = _hint(look, choice, me) if me and not look.known.rivals else ""
    secret = look.known.question if look.moves.one("vote") and unshared(look.known, look.seat) else None
    keep = look.moves.one("vote", option=int(ballot.picks[look.seat])) if asked_again(look) else None
    return Vote(hint, lessons_of_marks(look), tuple(_button(look, option) for option in shown), secret, keep)


def _hint(look: Look[State], choice: ChoiceView, me: HeadView) -> str:
    known = look.known
    if not look.moves.awaited or known.phase != "vote" or known.alone:
        return ""
    if choice.quarrel:
        return "A quarrel: every head has its own idea."
    if not is_new_here(look):
        return ""
    return f"You are {me.name}, one head of {len(known.heads)}. The body moves when the heads agree."


def _button(look: Look[State], option: OptionView) -> OptionButton:
    head = option.head or next(iter(option.tempts), None)
    speaker = look.places[head].seat if head else None
    price = f"for {PRICE} Psyche" + ("" if option.chance is None else f" · {rounded(option.chance)}")
    costs = [f"{speaker.title}’s {option.power}, {price}"] if speaker and option.power else []
    if option.stamina:
        costs.append(f"{'Costs' if option.stamina < 0 else 'Heals'} {abs(option.stamina)} Stamina")
    said = {voter: text for voter, text in look.known.ballot.said.items() if voter in option.votes}
    # The story speaks for a head only until it speaks for itself.
    pleads = speaker and not (look.known.rivals and head in look.known.ballot.picks)
    return OptionButton(
        id=f"option-{look.known.question}-{option.number}",
        label=option.label,
        speaker=speaker,
        pleader=f"{'Tempts ' * look.known.rivals}{speaker.title}" if speaker else "",
        says=option.says if pleads else "",
        power=option.power,
        cost=" · ".join(costs),
        marks=marks(look.known, look.seat, option.number),
        speeches=tuple(Speech(look.places[voter].seat, text) for voter, text in said.items()),
        voters=tuple(look.places[voter].seat for voter in option.votes),
        mine=look.seat in option.votes,
        vote=look.moves.one("vote", option=option.number),
    )

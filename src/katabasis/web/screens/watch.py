"""What the Watch's screens need beyond the view. All of it comes from one seat's knowledge."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from katabasis.bots import Question, bot_for
from katabasis.engine.frozen import replace
from katabasis.games.watch import heads
from katabasis.games.watch.cards import Finale, Goal, Mission
from katabasis.games.watch.chances import chances_against, chances_of, collar_chances
from katabasis.games.watch.events import Head, Stake
from katabasis.games.watch.narration import Cue
from katabasis.games.watch.offers import offers, usual_bid
from katabasis.games.watch.state import Opposition, Watch


class Prospect(NamedTuple):
    """The chances that a head's own side wins the round, and that nobody does."""

    win: float
    wound: float


class Forecast(NamedTuple):
    """All that a bid's chances depend on."""

    stakes: tuple[Stake, ...]
    call: Goal
    collar: Head
    target: int
    opposition: Opposition

    def prospect(self, head: Head, goal: Goal, dice: int, power: bool) -> Prospect:
        stakes = [Stake(head, goal, dice, power) if one.seat == head else one for one in self.stakes]
        chances = chances_against(stakes, self.collar, self.target, self.opposition)
        return Prospect(chances.collar if goal == self.call else chances.rivals, max(1 - sum(chances), 0))


def forecast(watch: Watch) -> Forecast:
    """Until the reveal, the others are taken to back the call with their usual bid."""
    stakes, card = watch.showdown.stakes if watch.phase == "sight" else _all_backing(watch), watch.in_play
    return Forecast(stakes, watch.call, watch.collar, watch.target_for(card), watch.opposition_of(card))


def united_chance(watch: Watch, card: Mission | Finale) -> float:
    """Of a round against this card, if every head backs the Collar with its usual bid."""
    return sum(chances_of(replace(watch, card=card), _all_backing(watch)))


def claim_chance(watch: Watch, head: Head) -> float:
    """Of taking the Collar, as the only claimant."""
    return collar_chances((watch.ego[watch.collar], watch.ego[head]))[1]


def _all_backing(watch: Watch) -> tuple[Stake, ...]:
    return tuple(Stake(head, watch.call, usual_bid(watch, head)) for head in watch.heads)


def prompts(cues: Iterable[Cue], head: Head) -> list[str]:
    return [cue.prompt for cue in cues if cue.seat == head]


class Voice(NamedTuple):
    """A player's prompts, or a line that a bot speaks."""

    seat: Head
    prompt: str = ""
    line: str = ""


def voices_of(cues: Sequence[Cue], humans: frozenset[str], lines: bool) -> list[Voice]:
    voices = [
        Voice(cue.seat, " ".join(prompts(cues, cue.seat)))
        if cue.seat in humans
        else Voice(cue.seat, line=cue.line)
        for cue in cues
        if cue.seat in humans or (lines and cue.line)
    ]
    return list(dict.fromkeys(voices))


def teller(cues: Iterable[Cue], head: Head) -> Head | None:
    """The screens of all the heads that have no cue are alike, and can share one drawing."""
    return head if prompts(cues, head) else None


def context(known: Watch, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    return {
        "rules": heads,
        "prompts": prompts,
        "teller": teller,
        "voices_of": voices_of,
        "forecast": forecast,
        "united_chance": united_chance,
        "claim_chance": claim_chance,
    }


def _advice(known: Watch, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    """What a sensible bot would do in this seat. Asking twice gets the same answer."""
    if seat not in known.waiting:
        return {"advised": None}
    awaited = [offer for offer in offers(known, seat) if offer.awaited]
    move = bot_for("watch")(Question(known, seat, awaited, frozenset(), Random(known.question)))
    return {"advised": move, "fields": vars(move)}


PANELS = {"advice": _advice}

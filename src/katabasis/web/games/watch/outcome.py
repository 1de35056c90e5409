"""How the last round went."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Goal
from katabasis.games.watch.state import Showdown, Watch
from katabasis.games.watch.text.cues import outcome_cues
from katabasis.games.watch.text.phrases import count, names, verdict
from katabasis.web.games.watch.voices import Voices, voices_of
from katabasis.web.look import Look
from katabasis.web.regions import View


class Verdict(NamedTuple):
    met: bool
    text: str
    telling: str


@dataclass(frozen=True)
class Outcome(View):
    template = "watch/outcome.html"
    round: int
    goal: Goal | None
    """None if the round was lost."""
    headline: str
    hits: str
    need: int
    spoils: str
    lines_to_borrow: tuple[str, ...]
    voices: Voices
    verdict: Verdict | None


def outcome(look: Look[Watch]) -> Outcome | None:
    watch = look.known
    if not ((shown := watch.shown) and (roll := shown.roll)):
        return None
    won, cued = shown.won, outcome_cues(watch)
    return Outcome(
        round=watch.rounds,
        goal=won.goal if won else None,
        headline=f"A round to {won.goal.title()}" if won else "The dog is wounded",
        hits=count(roll.hits, "hit"),
        need=roll.need,
        spoils=" ".join(_spoils(shown, roll)),
        lines_to_borrow=tuple(cue.line for cue in cued if cue.line and cue.seat in look.humans),
        voices=Voices(voices_of(look, cued, bots_speak=True)),
        verdict=_verdict(shown.verdict) if shown.verdict else None,
    )


def _spoils(shown: Showdown, roll: ev.RoundRolled) -> Iterator[str]:
    if won := shown.won:
        if roll.hits == roll.rival_hits:
            yield "A tie goes against the Collar."
        yield f"{count(won.taken, 'bone')} {'each to' if len(won.bones) > 1 else 'to'} {names(won.bones)}."
        if won.foe_stamina:
            yield f"The foe has {won.foe_stamina} Stamina left."
        if won.holder != shown.collar:
            yield f"{won.holder.title()} takes the Collar from {shown.collar.title()}."
    if lost := shown.lost:
        yield f"Stamina falls to {lost.stamina}."
        if shown.card.trial:
            yield "The trial is failed."


def _verdict(judged: ev.OrderJudged) -> Verdict:
    return Verdict(judged.met, verdict(judged), judged.telling)

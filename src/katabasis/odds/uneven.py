"""Best play where it matters which head is which: with a story's edges, or under Rivals. Internal.

`Search` is faster because it takes heads to be interchangeable and each to grow alone. Here they are neither.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from katabasis.engine.refusal import Malformed
from katabasis.odds.advice import Advice, best_of, by_use, is_searchable
from katabasis.odds.plays import Fight, Head, Outcome, Play, outcomes, paid, plays, score_to_raise
from katabasis.odds.powers import effect_of
from katabasis.odds.search import too_large

MOST_POSITIONS = 30_000

Party = tuple[Head, ...]
Foes = tuple[int, ...]


@dataclass(frozen=True)
class Terms:
    edges: tuple[int, ...]  # the dice that each head gains or loses when it leads
    gap: int | None = None  # under Rivals, how far Psyche may grow above the weakest other head's
    settled: int | None = None  # the head that leads this round, if that is decided
    last_round: bool = False  # of its lead, which was seized or has been kept once

    def highest(self, party: Party, leader: int) -> int | None:
        if self.gap is None:
            return None
        return min(head.psyche for place, head in enumerate(party) if place != leader) + self.gap


@lru_cache(maxsize=1024)
def uneven_advice(fight: Fight, terms: Terms) -> Advice | None:
    """In a large fight only the most useful heads take the lead. None if it is over, or still too large."""
    if not is_searchable(fight):
        return None
    ranked = sorted(by_use(fight), key=lambda place: -terms.edges[place])
    for count in sorted({len(ranked), min(len(ranked), 2), 1}, reverse=True):
        with suppress(Malformed):
            best = best_of(fight, _Search(fight, terms, sorted(ranked[:count])).openings())
            head = paid(fight.heads[best.leader], Play(best.power, best.targets))
            gain = score_to_raise(head, fight.cap, terms.highest(fight.heads, best.leader))
            return replace(best, gain=gain, exact=count == len(ranked))
    return None


class _Search:
    def __init__(self, fight: Fight, terms: Terms, leaders: list[int]) -> None:
        self.fight, self.terms, self.leaders = fight, terms, leaders
        self.heals = any(effect_of(head.power).heals for head in fight.heads)
        self.solved: dict[tuple[Party, int, Foes, int, bool], float] = {}
        self.rounds = cache(self._rounds)

    def openings(self) -> list[tuple[float, int, Play]]:
        fight, terms = self.fight, self.terms
        foes = tuple(max(foe.stamina, 0) for foe in fight.foes)
        return [
            (chance, leader, play)
            for leader in (self.leaders if terms.settled is None else [terms.settled])
            for chance, play in self._led_by(fight.heads, fight.stamina, foes, leader, terms.last_round)
        ]

    def _led_by(
        self, party: Party, stamina: int, foes: Foes, leader: int, last_round: bool
    ) -> list[tuple[float, Play]]:
        highest, keeps = self.terms.highest(party, leader), self.terms.gap is not None and not last_round
        found = []
        for play, endings in self.rounds(party[leader], stamina, foes, self.terms.edges[leader], highest):
            total = 0.0
            for chance, head, body, left in endings:
                if not any(left):
                    total += chance
                elif body:
                    after = (*party[:leader], head, *party[leader + 1 :])
                    total += chance * self._best(
                        after, body, left, leader if keeps and body >= stamina else None
                    )
            found.append((total, play))
        return found

    def _best(self, party: Party, stamina: int, foes: Foes, kept: int | None) -> float:
        if not self.heals:
            # Ego that the dog would not live to spend makes no difference.
            party = tuple(
                [one if one.ego <= stamina else Head(one.psyche, stamina, one.power) for one in party]
            )
        best = 0.0
        for leader in self.leaders if kept is None else [kept]:
            key = party, stamina, foes, leader, kept is not None
            if key not in self.solved:
                if len(self.solved) > MOST_POSITIONS:
                    raise too_large(MOST_POSITIONS)
                self.solved[key] = max([chance for chance, _ in self._led_by(*key)])
            best = max(best, self.solved[key])
        return best

    def _rounds(
        self, head: Head, stamina: int, foes: Foes, edge: int, highest: int | None
    ) -> list[tuple[Play, list[Outcome]]]:
        return [
            (play, list(outcomes(self.fight, head, play, stamina, foes, edge, highest)))
            for play in plays(self.fight, head, foes)
        ]

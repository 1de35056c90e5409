"""The search for best play: every leader, power and target in every position of a fight. Internal.

Where the point goes needs no search (see `score_to_raise`), which alone removes most positions. The rest of
the speed comes from how a position is looked up. Each distinct head is given a power of 7, and a party is the
sum of its (at most six) heads. So parties that differ only in order are one position, and the party after a
round is one addition away.
"""

from dataclasses import dataclass, field

from katabasis.engine.refusal import Malformed
from katabasis.odds.plays import Fight, Head, Play, outcomes, plays
from katabasis.odds.powers import effect_of

MOST_HEADS = 6

# A way for a round to end with the fight still on: its chance, the change to the party's sum, the next
# stage's solved parties, that stage, and the leader's new code.
Branch = tuple[float, int, dict[int, float], "Stage", int]
Option = tuple[float, list[Branch]]  # the chance to win outright, and the branches


@dataclass(slots=True)
class Stage:
    """All positions with the same Stamina on both sides."""

    stamina: int
    foes: tuple[int, ...]
    solved: dict[int, float] = field(default_factory=dict)
    options: dict[int, list[Option]] = field(default_factory=dict)
    trimmed: dict[int, int] = field(default_factory=dict)


def too_large(limit: int) -> Malformed:
    return Malformed(
        f"This fight is past the limit for best play, which is about {limit:,} positions. "
        "Try fewer heads, or less stamina for the body or the foe.",
        "too-large",
    )


class Search:
    def __init__(self, fight: Fight, limit: int) -> None:
        self.fight = fight
        self.limit = limit
        # Callers refuse large fights by an estimate. This bounds time and memory where that runs low.
        self.work_left = 2 * limit
        self.heals = any(effect_of(head.power).heals for head in fight.heads)
        self.codes: dict[Head, int] = {}
        self.heads: dict[int, Head] = {}
        self.stages: dict[tuple[int, tuple[int, ...]], Stage] = {}

    def openings(self) -> list[tuple[float, int, Play]]:
        """For each leader and play in this round, the chance to win with best play from then on."""
        fight = self.fight
        party = [self._code(head) for head in fight.heads]
        stage = self._stage(fight.stamina, tuple(max(foe.stamina, 0) for foe in fight.foes))
        found = []
        for leader, head in enumerate(fight.heads):
            for play in plays(fight, head, stage.foes):
                total, branches = self._option(head, play, stage)
                for chance, _, _, following, code in branches:
                    total += chance * self._solve([*party[:leader], code, *party[leader + 1 :]], following)
                found.append((total, leader, play))
        return found

    def _solve(self, party: list[int], stage: Stage) -> float:
        try:
            party = [stage.trimmed[code] for code in party]
        except KeyError:
            party = [self._trim(code, stage) for code in party]
        key = sum(party)
        if (known := stage.solved.get(key)) is not None:
            return known
        self.work_left -= 1
        if self.work_left < 0:
            raise too_large(self.limit)
        best = 0.0
        for leader, code in enumerate(party):
            for total, branches in stage.options.get(code) or self._options(code, stage):
                for chance, change, solved, following, after in branches:
                    value = solved.get(key + change)
                    if value is None:
                        party[leader] = after
                        value = solved[key + change] = self._solve(party, following)
                        party[leader] = code
                    total += chance * value
                if total > best:
                    best = total
        stage.solved[key] = best
        return best

    def _trim(self, code: int, stage: Stage) -> int:
        """Forget Ego that the dog would not live to spend."""
        head = self.heads[code]
        kept = head if self.heals else Head(head.psyche, min(head.ego, stage.stamina), head.power)
        stage.trimmed[code] = self._code(kept)
        return stage.trimmed[code]

    def _options(self, code: int, stage: Stage) -> list[Option]:
        head = self.heads[code]
        stage.options[code] = [
            self._option(head, play, stage) for play in plays(self.fight, head, stage.foes)
        ]
        return stage.options[code]

    def _option(self, head: Head, play: Play, stage: Stage) -> Option:
        outright, branches = 0.0, []
        for chance, after, stamina, foes in outcomes(self.fight, head, play, stage.stamina, stage.foes):
            self.work_left -= 1
            if not any(foes):
                outright += chance
            elif stamina:
                following, code = self._stage(stamina, foes), self._code(after)
                branches.append((chance, code - self.codes[head], following.solved, following, code))
        return outright, branches

    def _code(self, head: Head) -> int:
        if head not in self.codes:
            self.codes[head] = (MOST_HEADS + 1) ** len(self.codes)
            self.heads[self.codes[head]] = head
        return self.codes[head]

    def _stage(self, stamina: int, foes: tuple[int, ...]) -> Stage:
        if (stamina, foes) not in self.stages:
            self.stages[stamina, foes] = Stage(stamina, foes)
        return self.stages[stamina, foes]

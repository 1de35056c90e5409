"""Slow, literal readings of the rules, which share no arithmetic with `katabasis.odds`."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product


@cache
def successes(dice, target):
    """The chance of each count of successes, one face of one die at a time."""
    if not dice:
        return {0: Fraction(1)}
    chances = Counter()
    for (hits, chance), face in product(successes(dice - 1, target).items(), range(1, 11)):
        chances[hits + (face <= target)] += chance / 10
    return chances


def together(*pools):
    """Every way for several pools to fall: the successes of each, and its chance."""
    for rolled in product(*(successes(*pool).items() for pool in pools)):
        chance = Fraction(1)
        for _, share in rolled:
            chance *= share
        yield [hits for hits, _ in rolled], chance


@cache
def contest(ours, *theirs):
    """The chance of each (won, which foes were beaten), rolling again when all tie."""
    ends = Counter()
    for (hits, *others), chance in together(ours, *theirs):
        if set(others) != {hits}:
            ends[max(others) <= hits, tuple(other < hits for other in others)] += chance
    return {end: chance / sum(ends.values()) for end, chance in ends.items()}


def wins(ours, *theirs):
    return sum(chance for (won, _), chance in contest(ours, *theirs).items() if won)


@cache
def lone_fight(psyche, ego, dynamic, stamina, foe):
    if not stamina or not foe[2]:
        return Fraction(not foe[2])
    chance = wins((psyche, dynamic), foe[:2])
    poorer = (psyche, ego - 1) if ego > 1 else (max(psyche - 1, 1), ego)
    won = lone_fight(psyche + 1, ego, dynamic, stamina, (*foe[:2], foe[2] - 1))
    return chance * won + (1 - chance) * lone_fight(*poorer, dynamic, stamina - 1, foe)


class EveryChoice:
    """Best play by trying every leader, power, target and place for the point."""

    def __init__(self, fight):
        self.fight = fight
        self.value = cache(self.value)
        self.start = tuple(map(tuple, fight.heads)), fight.stamina, tuple(foe.stamina for foe in fight.foes)

    def value(self, heads, stamina, foes):
        if not any(foes) or not stamina:
            return float(not any(foes))
        return max(self.worth(heads, stamina, foes, *choice) for choice in self.choices(heads, foes))

    def choices(self, heads, foes):
        standing = tuple(place for place, left in enumerate(foes) if left)
        afraid = tuple(place for place in standing if not self.fight.foes[place].immune)
        singly = [(place,) for place in standing]
        reach = {"flame": [*singly, standing], "maul": singly, "regrow": singly, "terror": [afraid]}
        for leader, (psyche, _, power) in enumerate(heads):
            yield from ((leader, None, targets) for targets in singly)
            yield from (
                (leader, power, targets) for targets in reach.get(power, []) if targets and psyche > 1
            )

    def worth(self, heads, stamina, foes, leader, power, targets, placed=None):
        """The chance after one choice. `placed` fixes this round's score for a loss, then for a win."""
        psyche, ego, own = heads[leader]
        psyche -= power is not None
        against = [self.fight.foes[place][:2] for place in targets]
        ours = psyche + 3 * (power == "flame"), self.fight.dynamic
        if power == "terror":
            ours, against = (psyche + 2, 4), [(dice, 4) for dice, _ in against]
        total = 0.0
        for (won, beaten), chance in contest(ours, *against).items():
            left = list(foes)
            for place, hurt in zip(targets, beaten, strict=True):
                left[place] = max(left[place] - hurt * {"maul": 2, "terror": 999}.get(power, 1), 0)
            health = (
                stamina + (power == "regrow" and stamina < self.fight.full_stamina) if won else stamina - 1
            )
            total += float(chance) * max(
                self.value((*heads[:leader], (*after, own), *heads[leader + 1 :]), health, tuple(left))
                for after in self.placings(psyche, ego, 1 if won else -1, placed and placed[won])
            )
        return total

    def placings(self, psyche, ego, by, chosen):
        moved = {"psyche": (psyche + by, ego), "ego": (psyche, ego + by)}
        now = {"psyche": psyche, "ego": ego}
        allowed = [
            name for name in moved if (now[name] > 1 if by < 0 else now[name] < (self.fight.cap or 999))
        ]
        assert chosen is None or chosen in allowed
        return [moved[name] for name in ([chosen] if chosen else allowed)] or [(psyche, ego)]


def survival(soul, hit_points):
    """Try every d20, every damage roll and every save. Rounds that change nothing are played again."""
    rolls = list(product(range(1, soul.damage.sides + 1), repeat=soul.damage.count))
    blows = Counter()
    for d20, faces in product(range(1, 21), rolls):
        hit = d20 == 20 or (d20 != 1 and d20 + soul.attack >= soul.ac)
        blows[max(sum(faces) + soul.damage.bonus, 0) * hit] += Fraction(1, 20 * len(rolls))
    keep = {1: max, -1: min, 0: lambda pair: pair[0]}[soul.advantage]
    kept = [keep(pair) for pair in product(range(1, 21), repeat=2)]
    saved = Fraction(sum(d20 == 20 or d20 + soul.save_bonus >= soul.dc for d20 in kept), 400)

    @cache
    def value(left, missing):
        if missing > 2:
            return 0
        total = again = 0
        for (damage, blow), saves in product(blows.items(), product((True, False), repeat=soul.rends)):
            lost = saves.count(False)
            chance = blow * saved ** (soul.rends - lost) * (1 - saved) ** lost
            if not damage and not lost:
                again += chance
            else:
                total += chance * (1 if damage >= left else value(left - damage, missing + lost))
        return total / (1 - again) if total else 0

    return value(hit_points, soul.missing)

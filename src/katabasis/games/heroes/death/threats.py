"""What Death brings to a fight, and what each Rend asks of its target, with the reasons."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.rolls import ORDINARY_SCORE
from katabasis.games.heroes.death.spirit import TRAITS, Spirit
from katabasis.games.heroes.death.state import Fighter, RendKind
from katabasis.games.heroes.lore import SoulName
from katabasis.odds.souls import DEATHS_AC, hardening

MIGHTY_BODY = 45
FRAIL_BODY = 25
WINS_FOR_REND_BODY = 3
MOST_HIT_DICE = 2000


@dataclass(frozen=True)
class Coming:
    """`hit_dice` and `armour` include his hardening."""

    hit_dice: int
    sides: int
    armour: int
    hardening: int
    doubled: bool


@dataclass(frozen=True)
class Threat:
    """`edge` is 1 for advantage and -1 for disadvantage. `asks` names the numbers that a roll still needs."""

    kind: RendKind
    at_risk: tuple[SoulName, ...]
    dc: int
    dc_reason: str
    bonus: int
    edge: int
    helps: tuple[str, ...]
    hinders: tuple[str, ...]
    asks: tuple[str, ...]


def hit_dice_of(known: Campaign, who: str) -> int:
    return max(known.characters[who].level, 1)


def hardening_for(known: Campaign, who: str) -> int:
    return hardening(known.death.spirit(who).wins, known.settings.hardening)


def coming(known: Campaign) -> Coming:
    fighters = known.death.ongoing.fighters
    harder = max(hardening_for(known, who) for who in fighters)
    hit_dice = min(sum(hit_dice_of(known, who) for who in fighters) + harder, MOST_HIT_DICE)
    doubled = any(fighter.defiant for fighter in fighters.values())
    return Coming(hit_dice, known.settings.death_die, DEATHS_AC + harder, harder, doubled)


def turned(spirit: Spirit, kind: RendKind) -> RendKind:
    """With none of one tier left, he turns to the other."""
    return "body" if not spirit.high else "soul" if not spirit.low else kind


def threat(known: Campaign, fighter: Fighter, kind: RendKind) -> Threat:
    fight, spirit = known.death.ongoing, known.death.spirit(fighter.who)
    numbers, kind = spirit.numbers, turned(spirit, kind)
    harder = fight.reaper.hardening if fight.round else coming(known).hardening
    score, spell_dc = numbers.best_score or ORDINARY_SCORE, numbers.spell_dc or 0
    reason = f"spell DC {spell_dc}" if spell_dc > score else f"highest score {score}"
    edges = [TRAITS[trait] for trait in numbers.traits] if kind == "soul" else _bodily(numbers.body)
    if fighter.defiant:
        edges.append((-1, "ran from this fated death"))
    helps = tuple(words for edge, words in edges if edge > 0)
    hinders = tuple(words for edge, words in edges if edge < 0)
    needed = ("best_score", "body") if kind == "body" else ("best_score",)
    return Threat(
        kind,
        at_risk=spirit.high[:1] if kind == "soul" else spirit.low,
        dc=max(score, spell_dc) + harder,
        dc_reason=f"{reason} + hardening {harder}" if harder else reason,
        bonus=numbers.save_bonus or 0,
        edge=bool(helps) - bool(hinders),
        helps=helps,
        hinders=hinders,
        asks=tuple(name for name in needed if getattr(numbers, name) is None),
    )


def _bodily(total: int | None) -> list[tuple[int, str]]:
    if total is None or FRAIL_BODY <= total <= MIGHTY_BODY:
        return []
    if total > MIGHTY_BODY:
        return [(1, f"a body of {total}, over {MIGHTY_BODY}")]
    return [(-1, f"a body of {total}, under {FRAIL_BODY}")]


def usual_rend(known: Campaign, who: str) -> RendKind:
    """What to suggest: the other Rend if he has made one already, and Rend Body for an old enemy."""
    made, spirit = known.death.ongoing.rends, known.death.spirit(who)
    if made:
        return turned(spirit, "soul" if made[-1] == "body" else "body")
    return turned(spirit, "body" if spirit.wins >= WINS_FOR_REND_BODY else "soul")


def threats_to(known: Campaign, fighter: Fighter) -> list[Threat]:
    """Each Rend that he could make, the usual one first."""
    spirit = known.death.spirit(fighter.who)
    kinds = dict.fromkeys((usual_rend(known, fighter.who), turned(spirit, "soul"), turned(spirit, "body")))
    return [threat(known, fighter, kind) for kind in kinds]

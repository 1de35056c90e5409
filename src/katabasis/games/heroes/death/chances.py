"""The chance to survive Death, for the GM."""

from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.threats import coming, threat
from katabasis.odds.souls import Soul, survival


def chance_to_survive(known: Campaign, who: str) -> float | None:
    """Alone and unaided, attacking first and then every round against Rend Soul. None if a number is unknown.

    A second Rend is counted as another Rend Soul. Raises `Malformed` if the sum is too large.
    """
    fight, spirit = known.death.ongoing, known.death.spirit(who)
    numbers, fighter = spirit.numbers, fight.fighters[who]
    if numbers.attack is None or numbers.damage is None or numbers.best_score is None:
        return None
    danger, he = threat(known, fighter, "soul"), coming(known)
    soul = Soul(
        numbers.attack,
        read_dice(numbers.damage),
        ac=fight.reaper.armour if fight.round else he.armour,
        dc=danger.dc,
        advantage=danger.edge,
        save_bonus=danger.bonus,
        missing=len(spirit.missing),
        rends=2 if fighter.stance == "drastic" else 1,
    )
    if fight.round:
        return survival(soul, fight.reaper.hit_points)
    return survival(soul, DiceText(he.hit_dice, he.sides), times=2 if he.doubled else 1)

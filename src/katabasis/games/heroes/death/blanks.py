"""The blanks that several of the GM's moves share."""

from collections.abc import Iterable

from katabasis.engine.blanks import Blank, choice, dice_text, number, several, text
from katabasis.engine.events import LONGEST_NAME
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.spirit import HIGHEST_SCORE, MOST_BONUS, TRAITS
from katabasis.games.heroes.lore import SoulName


def bonus(name: str, label: str, *, optional: bool = True) -> Blank:
    return number(name, label, -MOST_BONUS, MOST_BONUS, optional=optional)


def score(name: str, label: str, *, optional: bool = True) -> Blank:
    return number(name, label, 1, HIGHEST_SCORE, optional=optional)


def named(souls: Iterable[SoulName]) -> list[tuple[str, str]]:
    return [(soul, soul.capitalize()) for soul in souls]


def body(known: Campaign) -> Blank:
    return score("body", f"Total of {known.host.body}")


def constitution(known: Campaign) -> Blank:
    return score("constitution", f"{known.host.constitution} score")


ATTACK = (bonus("attack", "Attack bonus"), dice_text("damage", "Damage dice", optional=True))
DC = (score("best_score", "Highest ability score"), score("spell_dc", "Spell DC, if any"))
HEART = several(
    "traits",
    "Against Rend Soul",
    [(trait, f"{'+' if edge > 0 else '−'} {words.capitalize()}") for trait, (edge, words) in TRAITS.items()],
    0,
    len(TRAITS),
)
MIND = bonus("mind", "Best mental modifier")
RESULT = choice("result", "Result", [("roll", "Roll it"), ("success", "Success"), ("failure", "Failure")])
WHERE = text("where", "Where", LONGEST_NAME)

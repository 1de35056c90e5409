"""The line under a character's name."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, Character
from katabasis.web.regions import View


@dataclass(frozen=True)
class Standing(View):
    template = "heroes/standing.html"
    level: int
    luck_word: str
    luck: str
    condition: str
    active: bool


def standing(known: Campaign, one: Character) -> Standing:
    luck = "" if one.luck is None else signed(one.luck)
    condition = "" if one.condition == "alive" else CONDITIONS[one.condition]
    return Standing(one.level, known.host.luck, luck, condition, one.active)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")

"""What a lost soul says and does, as a player's news."""

from dataclasses import dataclass

from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost.text import describe_lost
from katabasis.web.regions import View


@dataclass(frozen=True)
class SoulNews(View):
    template = "heroes/lost/news.html"
    kind: str
    title: str
    words: str
    home: bool


def soul_news(known: Campaign, event: e.LostSoulEvent) -> SoulNews | None:
    """Nothing, once the GM has taken the step back."""
    if not (lost := known.death.search.souls.get(event.soul)):
        return None
    match event:
        case e.PartyHired():
            stands = True
        case e.SoulMet():
            stands = lost.stage != "sought"
        case e.SoulWonOver():
            stands = lost.stage not in ("sought", "met")
        case e.SoulCameHome():
            stands = lost.stage == "home"
        case e.SoulWentOn() if lost.stage == "gone":
            return SoulNews(lost.soul, describe_lost(known, event), "", home=False)
        case _:
            return None
    title = describe_lost(known, replace(event, words=""))
    return SoulNews(lost.soul, title, event.words, isinstance(event, e.SoulCameHome)) if stands else None

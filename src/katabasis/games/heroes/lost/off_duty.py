"""What Death has to say to each character, from this campaign's record."""

from collections.abc import Iterator

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.games.heroes.lost.haunts import Greetings
from katabasis.games.heroes.lost.places import filled
from katabasis.games.heroes.phrases import listed


def greetings(known: Campaign, said: Greetings) -> Iterator[tuple[str, str]]:
    """Each name with his words. Those who are new to him share one greeting, which comes last."""
    unmet = [one.name for one in known.party if not _knows(known, one)]
    for one in known.characters.values():
        if _knows(known, one) and (words := _greeting(known, said, one)):
            yield one.name, words
    if unmet and said.unmet:
        names = listed(unmet)
        yield names, filled(known, said.unmet, names, None, "")


def _knows(known: Campaign, one: Character) -> bool:
    falls = known.death.falls.get(one.id, ())
    return bool(known.death.spirit(one.id).wins) or any(fall.outcome == "fight" for fall in falls)


def _greeting(known: Campaign, said: Greetings, one: Character) -> str:
    wins = known.death.spirit(one.id).wins
    fights = [fall for fall in known.death.falls.get(one.id, ()) if fall.outcome == "fight"]
    # Wins that the GM wrote in have no fight on record.
    last = next((fall for fall in reversed(fights) if fall.won or not wins), None)
    words = (said.beaten if wins else said.fought) if one.active else (said.absent if wins else "")
    number = wins or len(fights)
    times = {1: "once", 2: "twice"}.get(number, f"{number} times")
    return filled(known, words, one.name, last.at if last else None, last.where if last else "", times)

"""The Cerberus rulebook: the rules page, the bestiary, Rivals' cards, and sheets to play on."""

from dataclasses import asdict

from katabasis.engine.library import Library
from katabasis.export.prose import rules_tree
from katabasis.export.typeset import Data, typeset
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, FOR_A_WISH
from katabasis.games.cerberus.rivals.treats import CRAVINGS
from katabasis.games.cerberus.rules.rolls import EGO_TO_DOMINATE
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.games.cerberus.text.rivals import CRAVED
from katabasis.odds.fights import lone_fight
from katabasis.odds.powers import POWERS

FRESH_SCORE = 3


def rulebook(library: Library, paper: str) -> bytes:
    dog = library.shelf(Monster)["cerberus"]
    data = {
        "paper": paper,
        "rules": rules_tree("cerberus"),
        "foes": [_foe(foe, dog) for foe in library.shelf(Foe).values() if foe.bestiary],
        "monsters": [dog, *library.brought(Monster)],
        "powers": {power: effect.in_print for power, effect in POWERS.items()},
        "cravings": [{"id": craving, "name": CRAVED[craving]} for craving in CRAVINGS],
        "wishes": [
            {"id": wish.id, "text": wish.text, "story": story.title}
            for story in library.shelf(Adventure).values()
            if not story.saga_only
            for wish in story.wishes
        ],
        "for-a-craving": FOR_A_CRAVING,
        "for-a-wish": FOR_A_WISH,
        "start": FRESH_SCORE,
        "dominating": EGO_TO_DOMINATE,
    }
    return typeset("rulebook", data)


def _foe(foe: Foe, dog: Monster) -> Data:
    scores = (foe.psyche, foe.dynamic, foe.stamina)
    percent = round(100 * lone_fight(FRESH_SCORE, FRESH_SCORE, dog.dynamic, dog.stamina, scores))
    return asdict(foe) | {"chance": {0: "<1%", 100: ">99%"}.get(percent, f"{percent}%")}

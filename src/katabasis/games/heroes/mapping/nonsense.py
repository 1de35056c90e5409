"""Edits that an imported save may not hold."""

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.mapping.events import DungeonRemoved, DungeonRevised
from katabasis.games.heroes.mapping.revision import revised
from katabasis.games.heroes.tomb.flaws import tomb_flaws


def mapping_nonsense(state: Campaign, event: DungeonRevised | DungeonRemoved) -> str:
    among = state.shelved if isinstance(event, DungeonRemoved) else state.dungeons
    key = next((one.key for one in among if one.shelf == event.shelf), None)
    if key is None:
        return "shelf: there is no such dungeon"
    flaws = tomb_flaws(revised(key, event)) if isinstance(event, DungeonRevised) else ()
    return next((f"{flaw.field}: {flaw.reason}" for flaw in flaws), "")

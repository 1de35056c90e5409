"""Souls from a late pack are the GM's secret until a player's sheet has need of them."""

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.events import SoulLoreChosen, SoulLost, SpellImbued


def share_new_lore(ruling: Ruling[Campaign]) -> None:
    if any(isinstance(event, SoulLost | SpellImbued) for event, _ in ruling.entries):
        death = ruling.state.death
        if death.lore and death.lore_is_secret:
            ruling.tell(EVERYONE, SoulLoreChosen(death.lore))

"""Casting the dog's story from the party as it stands."""

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.gate.state import Roles
from katabasis.games.heroes.items.state import Item
from katabasis.games.heroes.lost.souls import carried


def belongings(known: Campaign) -> list[Item]:
    """What the party has with it, the newest first."""
    holders = {"", *known.party_ids}
    return [item for item in known.items.all.values() if item.holder in holders][::-1]


def roles_in(known: Campaign) -> Roles:
    party = sorted(known.party, key=lambda one: -one.level)
    walking = [one.id for one in party if one.condition == "alive"] or [one.id for one in party]
    items = belongings(known)
    cakes = [item.id for item in items if "cake" in item.name.casefold()]
    return Roles(
        party=tuple(one.id for one in party),
        souls=tuple(one.id for one in carried(known)),
        lodger=walking[-1],
        pledger=next((who for who in walking if not known.death.spirit(who).gaps), ""),
        toll=next((item.id for item in items if not (item.talisman or item.id in cakes)), ""),
        talisman=next((item.id for item in items if item.talisman), ""),
        cakes=next(iter(cakes), ""),
    )

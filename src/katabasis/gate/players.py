"""Which of a campaign's players becomes which head."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from katabasis.engine.game import SPECTATOR
from katabasis.engine.manners import Announced
from katabasis.games.cerberus.pieces import MUSE
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.gate.story import FEWEST_HEADS, HEADS
from katabasis.play.live import LiveTable, Reseated
from katabasis.play.seating import LONGEST_NAME
from katabasis.store.roster import HOST, Key, Roster, Sitter


@dataclass
class Player:
    character: str
    name: str
    online: bool
    digests: set[str] = field(default_factory=set)


def _digests(roster: Roster, seat: str) -> set[str]:
    return {key.digest for key in roster.keys if key.seat == seat and not key.stand_in}


def players_at(campaign: LiveTable) -> list[Player]:
    return players_in(campaign.table.known(SPECTATOR), campaign.roster, campaign.online)


def players_in(known: Campaign, roster: Roster, present: Collection[str]) -> list[Player]:
    """Those who are here come first. Someone with two characters is one player."""
    players = list[Player]()
    for one in sorted(known.characters.values(), key=lambda one: not one.active):
        digests, name = _digests(roster, one.id), roster.sitter(one.id).name
        online = one.id in present
        same = (other for other in players if other.digests & digests)
        if player := next((other for other in same if roster.sitter(other.character).name == name), None):
            player.digests |= digests
        elif digests and (one.active or online):
            players.append(Player(one.id, name or one.name, online, digests))
    return sorted(players, key=lambda one: not one.online)


def seated(campaign: Roster, players: Sequence[Player]) -> Reseated:
    """A bot minds the head of a player who is away. Past six, players share."""
    sitters = {head: Sitter(bot=True) for head in HEADS[: max(len(players), FEWEST_HEADS)]}
    sitters[MUSE] = Sitter(campaign.sitter(GM).name or "The GM")
    gm = _digests(campaign, GM)
    keys = [Key(MUSE, one) for one in gm] + [Key(HOST, one) for one in gm | _digests(campaign, HOST)]
    for head, player in zip(cycle(HEADS), players):
        before = sitters[head]
        name = f"{before.name} & {player.name}" if before.name else player.name
        sitters[head] = Sitter(name[:LONGEST_NAME], bot=before.bot and not player.online)
        keys += [Key(head, one) for one in player.digests]
    news = [Announced("arrived", seat, one.name) for seat, one in sitters.items() if one.name]
    return Roster(sitters, tuple(sorted(set(keys)))), news

"""A dungeon that is written for 5e, in the terms of the campaign's own game."""

from katabasis.engine.frozen import replace
from katabasis.games.heroes.dungeon import Room, Tomb
from katabasis.games.heroes.lore import HostGame


def in_host_terms(host: HostGame, tomb: Tomb) -> Tomb:
    """Only the lines that hold rules, and only if its author asks."""
    if not (tomb.host_terms and host.terms):
        return tomb
    return replace(_stock(host, tomb), host_terms=False, rooms=tuple(_room(host, one) for one in tomb.rooms))


def ours_in_host_terms(host: HostGame, tomb: Tomb) -> Tomb:
    """Even one that does not ask has its monsters and loot reworded."""
    return in_host_terms(host, tomb) if tomb.host_terms else _stock(host, tomb)


def _stock(host: HostGame, tomb: Tomb) -> Tomb:
    return replace(
        tomb,
        monsters=tuple(replace(one, line=host.say(one.line)) for one in tomb.monsters),
        loot=tuple(replace(one, text=host.say(one.text)) for one in tomb.loot),
    )


def _room(host: HostGame, room: Room) -> Room:
    return replace(room, triggers=tuple(replace(one, rule=host.say(one.rule)) for one in room.triggers))

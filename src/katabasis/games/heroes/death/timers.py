"""Refuges and missing souls, which both run out."""

from collections.abc import Iterator

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import Deadline
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.sheet import is_dying
from katabasis.games.heroes.death.text import souls_named
from katabasis.games.heroes.lost.events import HomecomingClosed


def deadlines(known: Campaign) -> Iterator[Deadline]:
    death = known.death
    for who, one in known.characters.items():
        if (fighter := death.fighter(who)) and fighter.refuge_until is not None:
            yield Deadline(fighter.refuge_until, f"{one.name}'s refuge from Death ends.", who, "death")
        for soul, gap in death.spirit(who).gaps.items():
            if gap.fatal_at is not None and is_dying(known, who):
                yield Deadline(gap.fatal_at, f"{one.name} dies for want of the {souls_named([soul])}.", who)


def run_out(ruling: Ruling[Campaign]) -> None:
    death, now = ruling.state.death, ruling.state.now
    for fighter in death.fight.fighters.values() if death.fight else ():
        if fighter.refuge_until is not None and fighter.refuge_until <= now:
            ruling.tell(EVERYONE, e.RefugeSet(fighter.who, None))
    for who in death.warded:
        ruling.tell(EVERYONE, e.WardSet(who, False))
    if death.aftermath:
        ruling.tell(EVERYONE, e.AftermathClosed())
    if death.search.homecoming:
        ruling.tell(EVERYONE, HomecomingClosed())

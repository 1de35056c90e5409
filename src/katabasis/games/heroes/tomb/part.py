"""The tomb as a part of the campaign."""

from collections.abc import Iterable
from typing import Any

from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb import moves as m
from katabasis.games.heroes.tomb.evolve import evolve_tomb
from katabasis.games.heroes.tomb.flaws import tomb_flaws
from katabasis.games.heroes.tomb.monsters import edit_monster, halve_spirits, raise_monsters, set_hp
from katabasis.games.heroes.tomb.rooms import enter_room, follow_through
from katabasis.games.heroes.tomb.text import describe_tomb
from katabasis.games.heroes.tomb.triggers import play_trigger


class Delve(Part):
    name = "tomb"
    events = e.TOMB_EVENTS
    moves = m.MOVES

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        """A pack's tomb takes the place of ours."""
        ruling.tell(GM_ONLY, e.TombStocked(list(library.shelf(Tomb).values())[-1]))

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return m.tomb_offers(known) if seat == GM else ()

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        before = ruling.state.tomb
        match move:
            case m.EnterRoom():
                enter_room(ruling, move)
            case m.LeaveTomb():
                ruling.tell(EVERYONE, e.PartyMoved(None))
            case m.PlayTrigger():
                play_trigger(ruling, move)
            case m.ClearTrigger(trigger):
                ruling.tell(GM_ONLY, e.TriggerCleared(trigger))
            case m.AddMonster(kind):
                raise_monsters(ruling, kind, 1)
            case m.EditMonster():
                edit_monster(ruling, move)
            case m.HitMonster(monster, points):
                set_hp(ruling, before.foes[monster], before.foes[monster].hp - points)
            case m.SetMonster(monster, points):
                set_hp(ruling, before.foes[monster], points)
            case m.RemoveMonster(monster):
                ruling.tell(GM_ONLY, e.MonsterRemoved(monster))
            case m.HalveSpirits(item):
                halve_spirits(ruling, item)
        follow_through(ruling, before)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        return replace(state, tomb=evolve_tomb(state.tomb, event))

    def view(self, known: Campaign, seat: str) -> dict[str, Any]:
        tomb = known.tomb
        shared = ("title", "hook", "seen", "place", "heard", "purified")
        return dict(vars(tomb)) if seat == GM else {name: getattr(tomb, name) for name in shared}

    def describe(self, known: Campaign, event: Event) -> str:
        return describe_tomb(known, event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return event.title if isinstance(event, e.TombFound) else ""

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return tomb_flaws(item) if isinstance(item, Tomb) else ()

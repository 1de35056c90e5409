"""Death and the seven souls, as a part of the campaign."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import Deadline
from katabasis.games.heroes.death import aftermath, falling, helping, imbuing, rounds
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.evolve import evolve
from katabasis.games.heroes.death.fight_offers import fight_offers
from katabasis.games.heroes.death.sheet import is_dying
from katabasis.games.heroes.death.soul_offers import soul_offers
from katabasis.games.heroes.death.text import describe, souls_named
from katabasis.games.heroes.death.view import view
from katabasis.games.heroes.lore import SOULS, SoulLore
from katabasis.games.heroes.part import Part

_RULES: Mapping[type[Move], Callable[[Ruling[Campaign], Any], None]] = {
    m.SomeoneDied: falling.someone_died,
    m.SummonDeath: falling.summon_death,
    m.DealDamage: rounds.deal_damage,
    m.AttackDeath: rounds.attack_death,
    m.FleeDeath: rounds.flee_death,
    m.Rend: rounds.rend,
    m.SwingWeapon: lambda ruling, _: rounds.swing_weapon(ruling),
    m.NextRound: lambda ruling, _: rounds.next_round(ruling),
    m.EditDeath: lambda ruling, move: rounds.change_death(ruling, **vars(move)),
    m.TakeRefuge: helping.take_refuge,
    m.LeaveRefuge: lambda ruling, move: ruling.tell(EVERYONE, e.RefugeSet(move.who, None)),
    m.SpareDying: helping.spare_dying,
    m.WardSoul: helping.ward_soul,
    m.Resurrect: helping.resurrect,
    m.LeaveFight: lambda ruling, move: aftermath.leave_fight(ruling, move.who, move.condition),
    m.TryToRise: aftermath.try_to_rise,
    m.CloseAftermath: lambda ruling, _: ruling.tell(EVERYONE, e.AftermathClosed()),
    m.NoteNumbers: imbuing.note_numbers,
    m.SetSouls: imbuing.set_souls,
    m.SetSoulTimer: imbuing.set_soul_timer,
    m.ImbueSpell: imbuing.imbue_spell,
    m.WriteSoulChange: imbuing.write_change,
    m.RemoveSpell: imbuing.remove_spell,
    m.SaveAgainstErasure: imbuing.save_against_erasure,
    m.SettleErasure: imbuing.settle_erasure,
}


class Death(Part):
    name = "death"
    events = e.EVENTS
    moves = tuple(_RULES)

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        *_, latest = library.shelf(SoulLore).values()
        ruling.tell(EVERYONE, e.SoulLoreChosen(latest))

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat == GM:
            yield from fight_offers(known)
            yield from soul_offers(known)

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        _RULES[type(move)](ruling, move)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        return replace(state, death=evolve(state.death, event))

    def view(self, known: Campaign, seat: str) -> dict[str, Any]:
        return view(known, seat)

    def describe(self, known: Campaign, event: Event) -> str:
        return describe(known, event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return (
            f"{known.name(event.who)} meets Death"
            if isinstance(event, e.HeroFell) and event.joins == 1
            else ""
        )

    def deadlines(self, known: Campaign) -> Iterator[Deadline]:
        for who in known.characters:
            name, fighter = known.name(who), known.death.fighter(who)
            if fighter and fighter.refuge_until is not None:
                yield Deadline(fighter.refuge_until, f"{name}'s refuge from Death ends.", who, "death")
            for soul, gap in known.death.spirit(who).gaps.items():
                if gap.fatal_at is not None and is_dying(known, who):
                    yield Deadline(gap.fatal_at, f"{name} dies for want of the {souls_named([soul])}.", who)

    def time_passed(self, ruling: Ruling[Campaign]) -> None:
        helping.end_spent_refuges(ruling)
        if ruling.state.death.aftermath:
            ruling.tell(EVERYONE, e.AftermathClosed())

    def flaws(self, item: Any, library: Library) -> Iterator[Flaw]:
        if isinstance(item, SoulLore) and tuple(soul.id for soul in item.souls) != SOULS:
            yield Flaw("", "souls", f"must be in this order: {', '.join(SOULS)}")

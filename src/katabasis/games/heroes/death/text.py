"""The fight and the souls, in words for the log."""

from collections.abc import Iterable

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import count, date, span
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.lore import SoulName

ENDINGS = {"beaten": "Death is beaten", "banished": "Death is banished", "over": "The fight is over"}


def souls_named(souls: Iterable[SoulName]) -> str:
    *rest, last = [soul.capitalize() for soul in souls] or ["lost"]
    return f"{', '.join(rest)} and {last} souls" if rest else f"{last} soul"


def describe(known: Campaign, event: Event) -> str:
    name = known.name(getattr(event, "who", ""))
    return _of_souls(name, event) if isinstance(event, e.SOUL_EVENTS) else _of_the_fight(known, name, event)


def _sum(roll: e.D20 | None, against: str) -> str:
    if not roll:
        return ""
    among = f" (of {roll.faces[0]} and {roll.faces[1]})" if len(roll.faces) > 1 else ""
    added = f" {'+' if roll.bonus > 0 else '−'} {abs(roll.bonus)} = {roll.total}" if roll.bonus else ""
    return f": {roll.kept}{among}{added} against {against} {roll.against}"


def _of_the_fight(known: Campaign, name: str, event: Event) -> str:
    match event:
        case e.HeroFell(_, where):
            return f"{name} falls{f' ({where})' if where else ''}."
        case e.DeathRolledHitDice(dice, sides, total, doubled):
            return f"Death rolls {total} on {dice}d{sides}{f', doubled to {2 * total}' if doubled else ''}."
        case e.DeathChanged(reaper):
            return f"Death has {count(reaper.hit_points, 'hit point')}."
        case e.DeathRoundBegan(number):
            return "Death comes." if number == 1 else ""
        case e.DeathAttacked(_, hit, damage, roll):
            blow = f"hits Death for {damage}" if hit else "misses Death"
            return f"{name} {blow}{_sum(roll, known.host.armour)}."
        case e.FlightTried(_, fled, roll):
            return (
                f"{name} {'escapes Death' if fled else 'runs, and Death is there first'}{_sum(roll, 'his')}."
            )
        case e.RendFaced(_, kind, saved, roll, warded):
            how = ", by the talisman" if warded else _sum(roll, "DC")
            return f"{name} {'saves' if saved else 'fails'} against Rend {kind.capitalize()}{how}."
        case e.WeaponSwung(face, to_hit, damage):
            swing = f"{face} + {to_hit - face} = {to_hit} to hit"
            return f"Death swings at the living: {swing}, for {damage} damage if it lands."
        case e.RefugeSet(_, until):
            return (
                f"{name} leaves the refuge."
                if until is None
                else f"{name} has a refuge until {date(until).lower()}."
            )
        case e.DyingSpared(_, saved, roll):
            return (
                f"Spare the Dying is cast on {name}. Death {'saves' if saved else 'fails'}{_sum(roll, 'DC')}."
            )
        case e.SoulWarded():
            return f"Death's strength is halved, and {name}'s next save will succeed."
        case e.WardSet(_, True):
            return f"{name}'s next death save will succeed."
        case e.FallWithdrawn():
            return f"{name} has no part in the fight with Death after all."
        case e.SoulLoreShelved():
            return "In secret, a pack's souls take the place of those in use."
        case e.FightEnded(ending):
            return f"{ENDINGS[ending]}."
    return ""


def _of_souls(name: str, event: Event) -> str:
    match event:
        case e.HeroResurrected(_, true):
            return f"{'True Resurrection' if true else 'A resurrection'} calls {name} back."
        case e.WinsSet(_, wins):
            return f"{name} has {count(wins, 'win')} over Death."
        case e.RisingTried(_, rose, roll):
            how = f": {roll.kept} is {'' if rose else 'not '}under {roll.against}" if roll else ""
            return f"{name} {'rises at 1 HP' if rose else 'lies stable'}{how}."
        case e.SoulLost(_, soul):
            return f"{name}'s {souls_named([soul])} leaves for the afterlife."
        case e.SoulReturned(_, soul):
            return f"{name}'s {souls_named([soul])} comes back."
        case e.SoulTimerSet(_, soul, minutes, fatal_at):
            left = "is no longer dying" if fatal_at is None else f"has {span(minutes)} to live"
            return f"{name} {left} without the {souls_named([soul])}."
        case e.SpellImbued(_, spell, souls):
            return f"{spell.name} takes the place of {name}'s {souls_named(souls)}."
        case e.SoulChangeWritten(_, soul, change) if change:
            return f"{name}'s new {souls_named([soul])}: {change}"
        case e.SpellSoulsLost(_, spell, souls, rent):
            return (
                f"{spell} is {'torn' if rent else 'removed'} from the place of {name}'s {souls_named(souls)}."
            )
        case e.ErasureSaveTried(_, saved, roll):
            return f"{name} {'saves' if saved else 'fails'} against erasure{_sum(roll, 'DC')}."
        case e.ErasureSettled(_, erased):
            return f"{name} is erased." if erased else f"The cosmos overlooks {name}."
    return ""

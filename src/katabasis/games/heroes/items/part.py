"""Items as a part of the campaign."""

from collections.abc import Iterable

from katabasis.engine.events import Event
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import date
from katabasis.games.heroes.items import events as e
from katabasis.games.heroes.items import evolve
from katabasis.games.heroes.items.moves import item_offers
from katabasis.games.heroes.items.rules import rules as item_rules
from katabasis.games.heroes.part import Part


class Items(Part):
    rules = item_rules
    folds = evolve.folds.within("items")

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return item_offers(known) if seat == GM else ()

    def describe(self, known: Campaign, event: Event) -> str:
        match event:
            case e.ItemGained(_, name, _, holder, _, spells):
                holding = f" ({', '.join(spells)})" if spells else ""
                return f"{known.name(holder) + ' gains' if holder else 'Found'}: {name}{holding}."
            case e.ItemHanded(_, name, holder):
                return f"{known.name(holder) + ' takes' if holder else 'Put down'}: {name}."
            case e.ItemRewritten(_, name, text):
                return f"{name}, corrected. {text}".strip()
            case e.ItemLost(_, name):
                return f"Crossed off: {name}."
            case e.TalismanBroke(_, name):
                return f"{name} does its work, and breaks."
            case e.ItemTimed(_, name, until):
                lasts = "for good" if until is None else f"until {date(until).lower()}"
                return f"{name} keeps its power {lasts}."
            case e.ItemFaded(_, name, text):
                return f"{name} loses its power. {text}".strip()
            case e.ItemCursed(_, name, curse) if curse:
                return f"{name} is secretly cursed. {curse}"
            case e.CurseRevealed(_, name, curse):
                return f"{name} is cursed! {curse}"
            case e.CurseLifted(_, name):
                return f"{name} is no longer cursed."
            case e.WisdomPaid(_, _, who, spell):
                wisdom = known.host.say("Wisdom")
                return f"{known.name(who)} casts {spell} for the first time, and loses 1 {wisdom}."
        return ""

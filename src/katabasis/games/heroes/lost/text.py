"""Lost souls, in words for the log and for the sheet."""

from collections.abc import Iterator

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.lore import SOULS
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost.souls import lost_souls, name_of, owner_of
from katabasis.games.heroes.lost.state import LostSoul

_TAKEN_BACK = {
    None: "The party has not heard of {soul} after all.",
    "sought": "{soul} has not been found after all.",
    "met": "{soul} is not willing after all.",
    "willing": "{soul} is still below, and willing.",
    "carried": "{soul} is still on its way home.",
}


def describe_lost(known: Campaign, event: e.LostSoulEvent) -> str:
    soul = _called(known, event.soul)
    match event:
        case e.PartyHired(_, stranger, kind, _, _, words):
            return f"The party is hired to fetch {stranger}'s {kind.capitalize()} soul. {words}".strip()
        case e.SoulPlaced():
            return ""
        case e.SoulMet(words=words):
            return f"The party finds {soul}. {words}".strip()
        case e.SoulWonOver(_, words):
            return f"{soul} is willing. {words}".strip()
        case e.SoulCarried(_, carrier):
            return f"{known.name(carrier)} carries {soul}." if carrier else f"{soul} is left behind."
        case e.SoulKeptWaiting(_, spell):
            return f"{soul} finds {spell} in its place. Only one can stay."
        case e.SoulCameHome(words=words):
            return f"{soul} comes home. {words}".strip()
        case e.SoulWentOn(_, _, spell):
            return f"{spell} stays, and {soul} goes on." if spell else f"{soul} goes on to its rest."
        case e.SoulStepTakenBack(_, stage):
            return _TAKEN_BACK.get(stage, "").replace("{soul}", soul)
    return ""


def _called(known: Campaign, soul: str) -> str:
    """From its id where that will do, since the log outlasts the record of a soul that is home."""
    who, _, kind = soul.partition(".")
    if kind in SOULS:
        return f"{known.name(who)}'s {kind.capitalize()} soul"
    lost = lost_souls(known).get(soul)
    return name_of(known, lost) if lost else "a stranger's soul"


def spell_fate(known: Campaign, lost: LostSoul) -> str:
    """What became of the spell that made way for it."""
    spell = lost.gap.spell if lost.gap and lost.stage == "home" else None
    if not spell:
        return ""
    donor = known.name(spell.donor_id) if spell.donor_id else spell.donor
    if not lost.spell_left:
        return f"{spell.name} gives up this place, and keeps its others."
    if spell.scroll:
        return f"{spell.name} leaves. Its scroll is ash, so it is gone."
    return f"{spell.name} returns to {donor or 'its caster'}, who can cast it again."


def homecoming_lines(known: Campaign, lost: LostSoul) -> Iterator[str]:
    """What its owner writes on their sheet."""
    if lost.stage != "home" or not lost.who or not lost.gap or not known.death.lore:
        return
    lore, spell = known.death.lore.souls[SOULS.index(lost.soul)], lost.gap.spell
    yield f"{lost.soul.capitalize()} soul home. Write back all that was struck out with it: {lore.holds}."
    if spell:
        gave = f"{lore.filled.replace('{spell}', spell.name)} {lost.gap.change}".strip()
        yield f"Rub out what {spell.name} gave: “{gave}”"
        yield spell_fate(known, lost)
    else:
        yield f"Rub out: “{lore.lost}”"
    if lost.soul == "blue" and known.settings.blue_takes_flaw:
        yield "The old flaw is back."
    if lost.gap.fatal_at is not None:
        yield "No longer dying for want of it."


def fresh_lines(known: Campaign, who: str) -> Iterator[str]:
    """What the latest homecoming changes on one sheet, whether an owner's or a donor's."""
    search = known.death.search
    for lost in (search.souls[soul] for soul in search.homecoming):
        spell = lost.gap.spell if lost.gap and lost.stage == "home" and lost.spell_left else None
        if lost.who == who:
            yield from homecoming_lines(known, lost)
        elif spell and spell.donor_id == who and not spell.scroll:
            yield f"Can cast {spell.name} again: it has left {owner_of(known, lost)}."

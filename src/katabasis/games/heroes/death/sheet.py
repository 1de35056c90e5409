"""What a player writes on their paper sheet, and ideas for what a spell does to a soul."""

import re
from collections.abc import Iterator

from katabasis.engine.dicetext import plain
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import span
from katabasis.games.heroes.death.spirit import LivingSpell
from katabasis.games.heroes.death.text import souls_named
from katabasis.games.heroes.lore import LOW_SOULS, SOULS, Soul, SoulLore, SoulName
from katabasis.games.heroes.lost.text import fresh_lines

MOST_SUGGESTIONS = 3


def lore_of(known: Campaign) -> SoulLore:
    assert known.death.lore
    return known.death.lore


def soul_lore(known: Campaign, soul: SoulName) -> Soul:
    return lore_of(known).souls[SOULS.index(soul)]


def suggestions(known: Campaign, spell: str, soul: SoulName) -> list[str]:
    words = set(re.findall(r"\w+", plain(spell)))
    themed = [theme.changes[SOULS.index(soul)] for theme in lore_of(known).themes if words & set(theme.words)]
    return [*themed[: MOST_SUGGESTIONS - 1], soul_lore(known, soul).suggestion.replace("{spell}", spell)]


def sheet_lines(known: Campaign, who: str) -> Iterator[str]:
    spirit, after = known.death.spirit(who), known.death.aftermath
    if after and who in after.risen:
        yield "Up again, at 1 HP."
    if known.characters[who].condition == "empty":
        yield "The body is empty. Only resurrection or Imbue Living Spell can fill it."
    if who in known.death.warded:
        yield "The next death save succeeds."
    yield from fresh_lines(known, who)
    for soul in spirit.missing:
        yield _loss(known, who, soul)
    if any(soul in LOW_SOULS for soul in spirit.missing):
        yield "The body cannot become a zombie."
    for spell, places in spirit.spells.items():
        for soul in places:
            gives = soul_lore(known, soul).filled.replace("{spell}", spell.name)
            yield f"{souls_named([soul])} is now {spell.name}. {gives} {spirit.gaps[soul].change}".strip()
        others = ", and lose what its other places give" if len(places) > 1 else ""
        yield f"While keeping {spell.name} running, they cast nothing else{others}."
    for host, other in known.death.spirits.items():
        for spell in other.spells:
            if spell.donor_id == who and not spell.scroll:
                yield f"Cannot cast {spell.name} while it lives in {known.name(host)}."
    if spirit.wins:
        yield f"Wins over Death: {spirit.wins}."


def _loss(known: Campaign, who: str, soul: SoulName) -> str:
    line = f"{souls_named([soul])} lost. {soul_lore(known, soul).lost}"
    if soul == "blue" and known.settings.blue_takes_flaw:
        line += " Strike out the flaw."
    fatal_at = known.death.spirit(who).gaps[soul].fatal_at
    if fatal_at is not None and is_dying(known, who):
        left = fatal_at - known.now
        line += f" Dead in {span(left)} unless it is replaced." if left > 0 else " Their time has run out."
    return line


def as_now_named(known: Campaign, spell: LivingSpell) -> LivingSpell:
    """Its donor may have been renamed since."""
    return replace(spell, donor=known.name(spell.donor_id)) if spell.donor_id else spell


def is_dying(known: Campaign, who: str) -> bool:
    """Whether the soul timers run: they do only in a living body."""
    return known.characters[who].condition in ("alive", "stable")

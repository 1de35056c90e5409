"""What the GM has still to settle about one character's souls."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.events import LONGEST_LINE
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.sheet import is_dying, soul_lore, suggestions
from katabasis.games.heroes.death.spirit import Numbers
from katabasis.games.heroes.lore import SOULS
from katabasis.web.controls import Control
from katabasis.web.games.heroes.soul_forms import Erasure, erasure
from katabasis.web.look import Look
from katabasis.web.regions import View


class Rising(NamedTuple):
    move: Control
    constitution: str
    numbers: Numbers


class TimeUp(NamedTuple):
    soul: str
    die_url: str
    stop: Control | None


class Change(NamedTuple):
    """What a spell does to the soul whose place it has. Each idea is its words, and as many as are kept."""

    soul: str
    spell: str
    question: str
    ideas: tuple[tuple[str, str], ...]
    write: Control


@dataclass(frozen=True)
class SoulPrompts(View):
    template = "heroes/souls/prompts.html"
    who: str
    name: str
    erasure: Erasure | None
    rising: Rising | None
    times_up: tuple[TimeUp, ...]
    changes: tuple[Change, ...]


def soul_prompts(look: Look[Campaign], who: str) -> SoulPrompts:
    known, spirit = look.known, look.known.death.spirit(who)
    rise = look.moves.filled("try_to_rise", who=who)
    return SoulPrompts(
        who=who,
        name=known.name(who),
        erasure=erasure(look, who),
        rising=Rising(rise, known.host.constitution, spirit.numbers) if rise else None,
        times_up=tuple(
            TimeUp(
                soul,
                look.url(tab="death", died=1, who=who),
                look.moves.filled("set_soul_timer", who=who, soul=soul),
            )
            for soul, gap in spirit.gaps.items()
            if gap.fatal_at is not None and gap.fatal_at <= known.now and is_dying(known, who)
        ),
        changes=tuple(_changes(look, who)),
    )


def _changes(look: Look[Campaign], who: str) -> Iterator[Change]:
    known, spirit = look.known, look.known.death.spirit(who)
    for soul in SOULS:
        spell = spirit.spell_in(soul)
        if not spell or spirit.gaps[soul].change:
            continue
        if write := look.moves.filled("write_soul_change", who=who, soul=soul):
            ideas = tuple((idea, idea[:LONGEST_LINE]) for idea in suggestions(known, spell.name, soul))
            yield Change(soul, spell.name, soul_lore(known, soul).prompt, ideas, write)

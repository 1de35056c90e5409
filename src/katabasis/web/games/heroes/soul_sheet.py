"""A character's souls, on their own page and after a fight."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM
from katabasis.games.heroes.clock import date
from katabasis.games.heroes.death.sheet import as_now_named, sheet_lines
from katabasis.games.heroes.death.spirit import Spirit
from katabasis.games.heroes.lore import SOULS
from katabasis.web.games.heroes.lost.trail import Trails, trails
from katabasis.web.games.heroes.soul_forms import numbers_form, souls_gone
from katabasis.web.games.heroes.soul_prompts import SoulPrompts, soul_prompts
from katabasis.web.games.heroes.soul_tools import SoulTools, soul_tools
from katabasis.web.games.heroes.souls import Lights, lights
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Title(NamedTuple):
    name: str
    url: str
    condition: str


@dataclass(frozen=True)
class SoulSheet(View):
    template = "heroes/souls/sheet.html"
    who: str
    title: Title | None
    lights: Lights
    to_write: tuple[str, ...]
    history: tuple[str, ...]
    trails: Trails | None
    prompts: SoulPrompts | None
    tools: SoulTools | None


def soul_sheet(look: Look[Campaign], who: str, *, titled: bool = False) -> Regions:
    """The top region is `soul-sheet-WHO`. It is `titled` where it stands beside others."""
    known, gm = look.known, look.seat == GM
    character, spirit = known.characters[who], known.death.spirit(who)
    to_write = tuple(sheet_lines(known, who))
    found = trails(look, who) if gm or who == look.seat else None
    if not (known.settings.death or to_write or found or character.condition in ("dead", "ghost")):
        return {}
    sheet = SoulSheet(
        who=who,
        title=Title(character.name, look.url(who=who), CONDITIONS[character.condition]) if titled else None,
        lights=lights(spirit),
        to_write=to_write,
        history=tuple(_history(known, spirit)),
        trails=found,
        prompts=soul_prompts(look, who) if gm else None,
        tools=soul_tools(look, who) if gm else None,
    )
    return {
        f"soul-sheet-{who}": sheet,
        f"gone-souls-{who}": souls_gone(look, who),
        f"soul-numbers-{who}": numbers_form(look, who),
    }


def _history(known: Campaign, spirit: Spirit) -> Iterator[str]:
    for soul in SOULS:
        if gap := spirit.gaps.get(soul):
            where = f" ({gap.where})" if gap.where else ""
            yield f"The {soul.capitalize()} soul left on {date(gap.left_at).lower()}{where}."
    for spell in (as_now_named(known, one) for one in spirit.spells):
        if spell.scroll:
            reader = f", read by {spell.donor}" if spell.donor else ""
            yield f"{spell.name} came from a scroll, now destroyed{reader}."
        elif spell.donor:
            yield f"{spell.name} came from {spell.donor}."

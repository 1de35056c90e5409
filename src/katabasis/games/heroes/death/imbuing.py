"""Imbue Living Spell, and the GM's other ways with souls."""

from collections.abc import Iterable

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import gm_and
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.aftermath import (
    leave_fight,
    return_to_body,
    set_timer,
    start_timers,
)
from katabasis.games.heroes.death.rolls import d20, note, saves, settle
from katabasis.games.heroes.death.spirit import LivingSpell, Numbers
from katabasis.games.heroes.fates.verdict import soul_changed
from katabasis.games.heroes.lore import SOULS, SoulName
from katabasis.games.heroes.roster import set_condition

rules = Rules[Campaign]()


@rules.add
def imbue_spell(ruling: Ruling[Campaign], seat: str, move: m.ImbueSpell) -> None:
    state, who = ruling.state, move.who
    gaps = state.death.spirit(who).gaps
    _check_missing(ruling, who, move.souls)
    donor = next((one for one in state.party if one.name.casefold() == move.donor.casefold()), None)
    spell = LivingSpell(
        move.spell, donor.name if donor else move.donor, donor.id if donor else "", move.scroll
    )
    _check_still_theirs(state, spell)
    ruling.tell(EVERYONE, e.SpellImbued(who, spell, tuple(soul for soul in SOULS if soul in move.souls)))
    if "mineral" in move.souls:
        ruling.tell(gm_and(who), e.ErasureSaveOwed(who))
    if not all(gaps[soul].to_death for soul in move.souls):
        soul_changed(ruling, who)
    souls_moved(ruling, who)


def _check_still_theirs(state: Campaign, spell: LivingSpell) -> None:
    def whose(one: LivingSpell) -> tuple[str, str, bool]:
        return one.name.casefold(), one.donor_id or one.donor.casefold(), one.scroll

    if spell.scroll or not spell.donor:
        return
    for host, spirit in state.death.spirits.items():
        if whose(spell) in map(whose, spirit.spells):
            raise Refusal(
                "illegal", f"{spell.donor} cannot cast {spell.name}: it lives in {state.name(host)}."
            )


@rules.add
def write_change(ruling: Ruling[Campaign], seat: str, move: m.WriteSoulChange) -> None:
    _spell_in(ruling, move.who, move.soul)
    ruling.tell(EVERYONE, e.SoulChangeWritten(move.who, move.soul, move.change))


@rules.add
def remove_spell(ruling: Ruling[Campaign], seat: str, move: m.RemoveSpell) -> None:
    spell = _spell_in(ruling, move.who, move.soul)
    places = tuple(ruling.state.death.spirit(move.who).spells[spell])
    ruling.tell(EVERYONE, e.SpellSoulsLost(move.who, spell.name, places, rent=False))
    souls_moved(ruling, move.who, places)


@rules.add
def set_souls(ruling: Ruling[Campaign], seat: str, move: m.SetSouls) -> None:
    gaps = ruling.state.death.spirit(move.who).gaps
    lost = [soul for soul in SOULS if soul in move.gone and soul not in gaps]
    for soul in SOULS:
        if soul in lost:
            ruling.tell(EVERYONE, e.SoulLost(move.who, soul, ruling.state.now, move.where, move.to_death))
        elif soul in gaps and soul not in move.gone:
            ruling.tell(EVERYONE, e.SoulReturned(move.who, soul))
    souls_moved(ruling, move.who, lost)


def souls_moved(ruling: Ruling[Campaign], who: str, opened: Iterable[SoulName] = ()) -> None:
    """Outside a fight, the body follows its souls: it empties, fills again, or starts to die."""
    condition = ruling.state.characters[who].condition
    can_live = ruling.state.death.spirit(who).can_live
    if ruling.state.death.fighter(who):
        return
    if condition == "empty":
        return_to_body(ruling, who)
    elif condition in ("alive", "stable"):
        if opened and not can_live:
            set_condition(ruling, who, "empty")
        else:
            start_timers(ruling, who, opened)


@rules.add
def set_soul_timer(ruling: Ruling[Campaign], seat: str, move: m.SetSoulTimer) -> None:
    _check_missing(ruling, move.who, [move.soul])
    set_timer(ruling, move.who, move.soul, move.minutes)


@rules.add
def note_numbers(ruling: Ruling[Campaign], seat: str, move: m.NoteNumbers) -> None:
    note(ruling, move.who, Numbers(**{name: getattr(move, name) for name in vars(Numbers())}))
    if move.wins is not None and move.wins != ruling.state.death.spirit(move.who).wins:
        ruling.tell(EVERYONE, e.WinsSet(move.who, move.wins))


@rules.add
def save_against_erasure(ruling: Ruling[Campaign], seat: str, move: m.SaveAgainstErasure) -> None:
    why = f"{ruling.state.name(move.who)} saves or is erased, DC {move.dc}"
    saved, thrown = settle(move.result, lambda: d20(ruling, why, move.bonus, move.dc), saves)
    ruling.tell(gm_and(move.who), e.ErasureSaveTried(move.who, saved, thrown))


@rules.add
def settle_erasure(ruling: Ruling[Campaign], seat: str, move: m.SettleErasure) -> None:
    ruling.tell(gm_and(move.who), e.ErasureSettled(move.who, move.erased))
    if move.erased and ruling.state.death.fighter(move.who):
        leave_fight(ruling, move.who, "dead")
    elif move.erased:
        set_condition(ruling, move.who, "dead")


def _check_missing(ruling: Ruling[Campaign], who: str, souls: Iterable[SoulName]) -> None:
    for soul in souls:
        if soul not in ruling.state.death.spirit(who).missing:
            raise Refusal("illegal", f"{ruling.state.name(who)} is not missing the {soul.capitalize()} soul.")


def _spell_in(ruling: Ruling[Campaign], who: str, soul: SoulName) -> LivingSpell:
    if spell := ruling.state.death.spirit(who).spell_in(soul):
        return spell
    raise Refusal(
        "illegal", f"No spell has the place of {ruling.state.name(who)}'s {soul.capitalize()} soul."
    )

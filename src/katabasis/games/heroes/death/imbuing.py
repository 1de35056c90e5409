"""Imbue Living Spell, and the GM's other ways with souls."""

from collections.abc import Iterable

from katabasis.engine.events import EVERYONE
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Play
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


def imbue_spell(play: Play, move: m.ImbueSpell) -> None:
    state, who = play.state, move.who
    gaps = state.death.spirit(who).gaps
    _check_missing(play, who, move.souls)
    donor = next((one for one in state.party if one.name.casefold() == move.donor.casefold()), None)
    spell = LivingSpell(
        move.spell, donor.name if donor else move.donor, donor.id if donor else "", move.scroll
    )
    play.tell(EVERYONE, e.SpellImbued(who, spell, tuple(soul for soul in SOULS if soul in move.souls)))
    if "mineral" in move.souls:
        play.tell(gm_and(who), e.ErasureSaveOwed(who))
    if not all(gaps[soul].to_death for soul in move.souls):
        soul_changed(play, who)
    _souls_moved(play, who)


def write_change(play: Play, move: m.WriteSoulChange) -> None:
    _spell_in(play, move.who, move.soul)
    play.tell(EVERYONE, e.SoulChangeWritten(move.who, move.soul, move.change))


def remove_spell(play: Play, move: m.RemoveSpell) -> None:
    spell = _spell_in(play, move.who, move.soul)
    places = tuple(play.state.death.spirit(move.who).spells[spell])
    play.tell(EVERYONE, e.SpellSoulsLost(move.who, spell.name, places, rent=False))
    _souls_moved(play, move.who, places)


def set_souls(play: Play, move: m.SetSouls) -> None:
    gaps = play.state.death.spirit(move.who).gaps
    lost = [soul for soul in SOULS if soul in move.gone and soul not in gaps]
    for soul in SOULS:
        if soul in lost:
            play.tell(EVERYONE, e.SoulLost(move.who, soul, play.state.now, move.where, move.to_death))
        elif soul in gaps and soul not in move.gone:
            play.tell(EVERYONE, e.SoulReturned(move.who, soul))
    _souls_moved(play, move.who, lost)


def _souls_moved(play: Play, who: str, opened: Iterable[SoulName] = ()) -> None:
    """Outside a fight, the body follows its souls: it empties, fills again, or starts to die."""
    condition = play.state.characters[who].condition
    can_live = play.state.death.spirit(who).can_live
    if play.state.death.fighter(who):
        return
    if condition == "empty":
        return_to_body(play, who)
    elif condition in ("alive", "stable"):
        if opened and not can_live:
            set_condition(play, who, "empty")
        else:
            start_timers(play, who, opened)


def set_soul_timer(play: Play, move: m.SetSoulTimer) -> None:
    _check_missing(play, move.who, [move.soul])
    set_timer(play, move.who, move.soul, move.minutes)


def note_numbers(play: Play, move: m.NoteNumbers) -> None:
    note(play, move.who, Numbers(**{name: getattr(move, name) for name in vars(Numbers())}))
    if move.wins is not None and move.wins != play.state.death.spirit(move.who).wins:
        play.tell(EVERYONE, e.WinsSet(move.who, move.wins))


def save_against_erasure(play: Play, move: m.SaveAgainstErasure) -> None:
    why = f"{play.state.name(move.who)} saves or is erased, DC {move.dc}"
    saved, thrown = settle(move.result, lambda: d20(play, why, move.bonus, move.dc), saves)
    play.tell(gm_and(move.who), e.ErasureSaveTried(move.who, saved, thrown))


def settle_erasure(play: Play, move: m.SettleErasure) -> None:
    play.tell(gm_and(move.who), e.ErasureSettled(move.who, move.erased))
    if move.erased and play.state.death.fighter(move.who):
        leave_fight(play, move.who, "dead")
    elif move.erased:
        set_condition(play, move.who, "dead")


def _check_missing(play: Play, who: str, souls: Iterable[SoulName]) -> None:
    for soul in souls:
        if soul not in play.state.death.spirit(who).missing:
            raise Refusal("illegal", f"{play.state.name(who)} is not missing the {soul.capitalize()} soul.")


def _spell_in(play: Play, who: str, soul: SoulName) -> LivingSpell:
    if spell := play.state.death.spirit(who).spell_in(soul):
        return spell
    raise Refusal("illegal", f"No spell has the place of {play.state.name(who)}'s {soul.capitalize()} soul.")

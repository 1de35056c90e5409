"""The GM's moves on souls, in a fight or out of it."""

from collections.abc import Iterator

from katabasis.engine.blanks import choice, flag, number, several, text
from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import YEAR
from katabasis.games.heroes.death import blanks as b
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.aftermath import TIMERS
from katabasis.games.heroes.death.spirit import MOST_PLACES, MOST_WINS, Spirit
from katabasis.games.heroes.lore import HIGH_SOULS, SOULS
from katabasis.games.heroes.roster import who_blank

_LIFELESS = ("fallen", "empty", "ghost", "dead")
_SOUL = choice("soul", "Soul", b.named(SOULS))
_WINS = number("wins", "Wins over Death", 0, MOST_WINS, optional=True)
_GONE = (
    several("gone", "Souls that have left", b.named(SOULS), 0, len(SOULS)),
    b.WHERE,
    flag("to_death", "Death took them"),
)
_RAISING = (
    flag("true", "True Resurrection: every soul comes back"),
    replace(choice("high", "The one high soul to call back", b.named(HIGH_SOULS)), optional=True),
    several("unwilling", "Unwilling to return", b.named(SOULS), 0, len(SOULS)),
)
_IMBUING = (
    several("souls", "The places that it fills", b.named(SOULS), 1, MOST_PLACES),
    text("spell", "Cantrip or 1st-level spell", LONGEST_NAME, required=True),
    text("donor", "Who gives it", LONGEST_NAME),
    flag("scroll", "From a scroll, which is destroyed"),
)
_TIMER = (choice("soul", "Soul", b.named(TIMERS)), number("minutes", "Minutes left", 1, YEAR, optional=True))
_ERASURE = (b.bonus("bonus", "Save bonus", optional=False), b.score("dc", "DC", optional=False), b.RESULT)


def soul_offers(known: Campaign) -> Iterator[Offer]:
    if not known.characters:
        return
    first, anyone = next(iter(known.characters)), who_blank(known, known.characters)
    # Most characters have never met Death, and there is nothing to ask of their souls.
    spirits = {who: known.death.spirits[who] for who in known.characters if who in known.death.spirits}
    numbers = (*b.ATTACK, *b.DC, b.bonus("save_bonus", "Bonus against Rends"), b.HEART, b.body(known), b.MIND)
    noting = m.NoteNumbers(first, **vars(known.death.spirit(first).numbers))
    yield Offer(noting, blanks=(anyone, *numbers, b.constitution(known), _WINS))
    yield Offer(m.SetSouls(first, tuple(known.death.spirit(first).gaps)), blanks=(anyone, *_GONE))
    if rising := [
        who for who in spirits if spirits[who].owes_rising and known.characters[who].condition == "stable"
    ]:
        yield Offer(
            m.TryToRise(rising[0]), blanks=(who_blank(known, rising), b.constitution(known), b.RESULT)
        )
    if dying := [(who, soul) for who, spirit in spirits.items() for soul in spirit.missing if soul in TIMERS]:
        yield Offer(m.SetSoulTimer(*dying[0]), blanks=(who_blank(known, dict(dying)), *_TIMER))
    yield from _spells_cast(known, spirits)
    yield from _spell_souls(known, spirits)


def _in_reach(known: Campaign, who: str) -> bool:
    fighter = known.death.fighter(who)
    return not fighter or fighter.refuge_until is None


def _spells_cast(known: Campaign, spirits: dict[str, Spirit]) -> Iterator[Offer]:
    missing = [who for who, spirit in spirits.items() if spirit.missing]
    gone = [who for who, one in known.characters.items() if one.condition in _LIFELESS or who in missing]
    if gone := [who for who in gone if _in_reach(known, who)]:
        yield Offer(m.Resurrect(gone[0]), blanks=(who_blank(known, gone), *_RAISING))
    if lacking := [who for who in missing if known.characters[who].active and _in_reach(known, who)]:
        imbuing = m.ImbueSpell(lacking[0], spirits[lacking[0]].missing[:MOST_PLACES])
        yield Offer(imbuing, blanks=(who_blank(known, lacking), *_IMBUING))


def _spell_souls(known: Campaign, spirits: dict[str, Spirit]) -> Iterator[Offer]:
    if filled := [
        (who, soul) for who, spirit in spirits.items() for soul in spirit.gaps if spirit.spell_in(soul)
    ]:
        who = who_blank(known, dict(filled))
        yield Offer(m.WriteSoulChange(*filled[0]), blanks=(who, _SOUL, text("change", "The change")))
        yield Offer(m.RemoveSpell(*filled[0]), blanks=(who, _SOUL))
    if unreal := [who for who, spirit in spirits.items() if spirit.spell_in("mineral")]:
        yield Offer(m.SaveAgainstErasure(unreal[0]), blanks=(who_blank(known, unreal), *_ERASURE))
    if judged := [who for who, spirit in spirits.items() if spirit.erasure]:
        yield Offer(
            m.SettleErasure(judged[0]), blanks=(who_blank(known, judged), flag("erased", "They are erased"))
        )

"""Deaths, wins, lost souls and living spells, as records."""

from collections.abc import Iterator

from katabasis.engine.blanks import number, text
from katabasis.engine.events import EVERYONE, LONGEST_NAME, Entry, Event
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, Condition, gm_and
from katabasis.games.heroes.clock import count, date
from katabasis.games.heroes.death import events as d
from katabasis.games.heroes.death.spirit import MOST_PLACES, MOST_WINS, Gap, LivingSpell
from katabasis.games.heroes.death.state import Fall
from katabasis.games.heroes.death.text import souls_named
from katabasis.games.heroes.events import ConditionSet
from katabasis.games.heroes.fates.events import LossWaived
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.records import events as e
from katabasis.games.heroes.records.of_fates import reopening
from katabasis.games.heroes.records.record import Correction, Record
from katabasis.odds.souls import SOULS_TO_SPARE

_OUTCOMES = {"fight": "Fell, to fight Death", "spared": "Fell, and was spared", "dead": "Died"}
_WINS = number("to", "Wins over Death", 0, MOST_WINS)
_WHERE = text("to", "Where it left", LONGEST_NAME)
_SPELL = text("to", "The spell", LONGEST_NAME, required=True)


def death_records(known: Campaign, who: str) -> Iterator[Record]:
    spirit, falls = known.death.spirit(who), known.death.falls.get(who, ())
    yield from (_fall(known, who, fall, latest=fall is falls[-1]) for fall in reversed(falls))
    if spirit.wins or any(fall.outcome == "fight" for fall in falls):
        wins = Correction(_WINS, str(spirit.wins), lambda wins: [(d.WinsSet(who, wins), EVERYONE)])
        yield Record("wins", "Wins over Death", count(spirit.wins, "win"), correction=wins)
    yield from (_gap(who, soul, gap) for soul, gap in spirit.gaps.items())
    yield from (_spell(who, spell, souls) for spell, souls in spirit.spells.items())


def _gap(who: str, soul: SoulName, gap: Gap) -> Record:
    place = Correction(_WHERE, gap.where, lambda where: [(e.SoulPlaceCorrected(who, soul, where), EVERYONE)])
    words = f"{date(gap.left_at)}{f' ({gap.where})' if gap.where else ''}"
    return Record(f"soul-{soul}", f"The {souls_named([soul])} left", words, correction=place)


def _spell(who: str, spell: LivingSpell, souls: list[SoulName]) -> Record:
    def renamed(name: str) -> list[Entry]:
        places = (tuple(souls[first : first + MOST_PLACES]) for first in range(0, len(souls), MOST_PLACES))
        return [(d.SpellImbued(who, replace(spell, name=name), some), EVERYONE) for some in places]

    kind = f"In place of the {souls_named(souls)}"
    return Record(f"spell-{souls[0]}", kind, spell.name, correction=Correction(_SPELL, spell.name, renamed))


def _fall(known: Campaign, who: str, fall: Fall, *, latest: bool) -> Record:
    lot, spirit = known.fates.lot(who), known.death.spirit(who)
    striking: list[Entry] = [(e.FallStruck(who, fall.number), GM_ONLY)]
    if latest and fall.outcome == "fight":
        striking.append((d.FallWithdrawn(who), EVERYONE))
    if latest and fall.outcome == "spared" and lot.nag:
        striking.append((e.NagStruck(who), gm_and(who)))
    unwinding: list[Entry] = [(event, EVERYONE) for event in _souls_back(known, who, fall)]
    if fall.won and spirit.wins:
        unwinding.append((d.WinsSet(who, spirit.wins - 1), EVERYONE))
    if fall.outcome == "spared" and (owed := lot.owed.get("death")):
        unwinding.append((LossWaived(who, "death", owed - 1), GM_ONLY))
    for closed in lot.closed:
        if closed.id == fall.fate and closed.ending == "fulfilled":
            unwinding += reopening(known, closed)
    if (now := known.characters[who].condition) != (condition := _condition(known, who, fall, latest=latest)):
        (striking if now == "fallen" else unwinding).append((ConditionSet(who, condition), EVERYONE))
    words = f"{date(fall.at)}{f' ({fall.where})' if fall.where else ''}"
    return Record(f"death-{fall.number}", _OUTCOMES[fall.outcome], words, tuple(striking), tuple(unwinding))


def _souls_back(known: Campaign, who: str, fall: Fall) -> Iterator[Event]:
    """Not one that has come home since, even if a later fight took it again."""
    spirit = known.death.spirit(who)
    later = [one for one in known.death.falls[who] if one.number > fall.number]
    again = {soul for one in later for soul, had in one.taken if not had}
    for soul, had in dict(reversed(fall.taken)).items():
        if soul not in spirit.gaps or soul in again:
            continue
        if not (had and had.spell):
            yield d.SoulReturned(who, soul)
        elif soul in spirit.missing:
            yield d.SpellImbued(who, had.spell, (soul,))
            yield d.SoulChangeWritten(who, soul, had.change)


def _condition(known: Campaign, who: str, fall: Fall, *, latest: bool) -> Condition:
    """What they would be now, had it never happened."""
    now = known.characters[who].condition
    if now in ("alive", "retired") or not (latest or now == "empty"):
        return now
    if len(set(known.death.spirit(who).missing) - dict(fall.taken).keys()) > SOULS_TO_SPARE:
        return "empty"
    return "stable" if fall.was == "stable" else "alive"

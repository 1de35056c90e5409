"""Two moves mend every kind of record."""

from collections.abc import Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, flag, long_choice, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Event, Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.text import souls_named
from katabasis.games.heroes.fates.text import ENDINGS
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.records import events as e
from katabasis.games.heroes.records.folds import folds
from katabasis.games.heroes.records.listing import RecordIds, owner_of, records_of

rules = Rules[Campaign]()


@dataclass(frozen=True)
class StrikeRecord(Move):
    record: str
    unwind: bool = True
    tell: bool = False


@dataclass(frozen=True)
class CorrectRecord(Move):
    """With nothing in `to`, it stays as it is."""

    record: str
    to: str = ""
    tell: bool = False


_UNWIND = flag("unwind", "Take back what came of it too")
_TELL = flag("tell", "The player knows of it")


@rules.add
def strike_record(ruling: Ruling[Campaign], seat: str, move: StrikeRecord) -> None:
    record = records_of(ruling.state, owner_of(move.record), tell=move.tell)[move.record]
    for event, audience in record.striking + (record.unwinding if move.unwind else ()):
        ruling.tell(audience, event)


@rules.add
def correct_record(ruling: Ruling[Campaign], seat: str, move: CorrectRecord) -> None:
    correction = records_of(ruling.state, owner_of(move.record), tell=move.tell)[move.record].correction
    if correction and move.to and str(value := correction.blank.read(move.to)) != correction.value:
        for event, audience in correction.entries(value):
            ruling.tell(audience, event)


def _which(known: Campaign, ids: RecordIds) -> Blank:
    def label(key: str) -> str:
        who, record = owner_of(key), ids[key]
        return f"{known.name(who) if who else 'The party'}. {record.kind}: {record.words[:40]}"

    return long_choice("record", "Record", ids, label)


class Records(Part):
    rules = rules
    folds = folds

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat != GM:
            return
        if first := (ids := RecordIds(known, striking=True)).first():
            yield Offer(StrikeRecord(first), blanks=(_which(known, ids), _UNWIND, _TELL))
        if first := (ids := RecordIds(known, striking=False)).first():
            yield Offer(CorrectRecord(first), blanks=(_which(known, ids), text("to", "It should be"), _TELL))

    def describe(self, known: Campaign, event: Event) -> str:
        name = known.name(getattr(event, "who", ""))
        match event:
            case e.FallStruck():
                return f"{name}'s death is struck from the record."
            case e.SoulPlaceCorrected(_, soul, where):
                return f"Where {name}'s {souls_named([soul])} left is corrected: {where}."
            case e.CheckStruck(_, check):
                return f"{name}'s Fate check at level {check.level} is struck from the record."
            case e.LossCorrected(_, was, what):
                return (
                    f"{name} lost {what}, and not {was}." if what else f"{name} did not lose {was} after all."
                )
            case e.DestinyStruck():
                return f"Whether {name} has a destiny is not settled after all."
            case e.FateStruck():
                return f"One of {name}'s Fates is struck from the record."
            case e.FateReopened(fate):
                return f"{known.name(fate.who)}'s Fate is open again: {fate.truth}"
            case e.EndingCorrected(_, _, ending):
                return f"The end of {name}'s Fate is corrected: {ENDINGS[ending]}."
            case e.OmenStruck():
                return f"An oracle's words to {name} are taken back."
            case e.OmenReopened():
                return f"What was foretold for {name} is still to come."
            case e.CastingStruck(_, spell):
                return f"{spell} has not had its first casting after all."
            case e.LeafTakenBack(_, title, reader):
                return f"“{title}” is taken back from {known.name(reader) if reader else 'the party'}."
        return ""

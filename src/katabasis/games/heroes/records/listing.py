"""Every record of one character, or of the party as a whole."""

from collections.abc import Collection, Iterator

from katabasis.engine.events import EVERYONE
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import gm_and
from katabasis.games.heroes.records import events as e
from katabasis.games.heroes.records.of_death import death_records
from katabasis.games.heroes.records.of_fates import fate_records
from katabasis.games.heroes.records.record import Record

THE_PARTY = ""


def records_of(known: Campaign, who: str, *, tell: bool = False) -> dict[str, Record]:
    """By id, such as `ana.loss-2`. `tell` is the GM's answer for a record that is `maybe_told`."""
    return {_id_of(who, record): record for record in _records(known, who, tell)}


def _id_of(who: str, record: Record) -> str:
    return f"{who or 'party.all'}.{record.key}"


def owner_of(record_id: str) -> str:
    return THE_PARTY if record_id.startswith("party.all.") else record_id.partition(".")[0]


def _records(known: Campaign, who: str, tell: bool) -> Iterator[Record]:
    if who:
        yield from death_records(known, who)
        yield from fate_records(known, who, tell)
    for item in known.items.held_by(who):
        for spell in item.paid:
            key, struck = f"casting-{item.id}-{spell.casefold()}", (e.CastingStruck(item.id, spell), EVERYONE)
            yield Record(key, "A first casting", f"{spell}, from {item.name}", (struck,))
    for leaf, handout in known.codex.handouts.items():
        if who in handout.readers:
            taken = e.LeafTakenBack(leaf, handout.title, who), gm_and(who) if who else EVERYONE
            yield Record(f"leaf-{leaf}", "A leaf handed over", handout.title, (taken,))


class RecordIds(Collection[str]):
    """Those that can be struck out, or else corrected. Every move offers them, so each is made late."""

    def __init__(self, known: Campaign, *, striking: bool) -> None:
        self._known, self._striking = known, striking
        self._found: dict[str, dict[str, Record]] = {}

    def __getitem__(self, record_id: str) -> Record:
        return self._of(owner_of(record_id))[record_id]

    def __contains__(self, record_id: object) -> bool:
        return isinstance(record_id, str) and record_id in self._of(owner_of(record_id))

    def __iter__(self) -> Iterator[str]:
        return (key for who in self._recorded() for key in self._of(who))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def first(self) -> str | None:
        """Found without making the rest, which grow with the campaign."""
        every = ((who, one) for who in self._recorded() for one in _records(self._known, who, False))
        return next((_id_of(who, one) for who, one in every if self._fits(one)), None)

    def _recorded(self) -> Iterator[str]:
        known = self._known
        readers = {reader for handout in known.codex.handouts.values() for reader in handout.readers}
        casters = {item.holder for item in known.items.all.values() if item.paid}
        recorded = {*known.fates.lots, *known.death.spirits, *known.death.falls, *readers, *casters}
        return (who for who in (*known.characters, THE_PARTY) if who in recorded)

    def _fits(self, record: Record) -> bool:
        return bool(record.striking if self._striking else record.correction)

    def _of(self, who: str) -> dict[str, Record]:
        if who not in self._found:
            every = records_of(self._known, who) if not who or who in self._known.characters else {}
            self._found[who] = {key: one for key, one in every.items() if self._fits(one)}
        return self._found[who]

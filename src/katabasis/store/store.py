"""Reading and writing tables. Each method is one transaction, on disk when it returns."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, insert, select, update
from sqlalchemy.dialects import sqlite

from katabasis.engine.images import Image
from katabasis.store.database import open_database, plain_faults
from katabasis.store.finds import Find, add_find, finds_of
from katabasis.store.images import read_images, read_sizes, write_images
from katabasis.store.roster import HOST, Key, Roster, Sitter
from katabasis.store.schema import keys, owners, sitters, tables, turns


@dataclass(frozen=True)
class Card:
    """What a list of tables shows. `sequel` is the table that "Play again" made."""

    id: str
    code: str
    game: str
    heading: str
    created: float
    over: bool = False
    deleted: bool = False
    sequel: str | None = None
    place: str = ""
    """The chapter that the game has reached."""
    played: float = 0
    """About when the latest move was made, or 0 if none is recorded."""

    @property
    def last_used(self) -> float:
        return max(self.created, self.played)


class SavedTurn(NamedTuple):
    number: int
    move_id: str | None
    body: str


_CARDS = select(*(tables.c[field.name] for field in fields(Card)))
_ADD_TURN = insert(turns)
_ADD_TURN_SQL = str(_ADD_TURN.compile(dialect=sqlite.dialect()))


class Store:
    def __init__(self, folder: Path) -> None:
        self.engine = open_database(folder)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with plain_faults(), self.engine.begin() as connection:
            yield connection

    def create(
        self, card: Card, recipe: str, roster: Roster, bodies: Sequence[str], images: Collection[Image] = ()
    ) -> None:
        with self._transaction() as connection:
            connection.execute(insert(tables), {**asdict(card), "recipe": recipe})
            rows = [{"table_id": card.id, "number": n, "body": body} for n, body in enumerate(bodies)]
            connection.execute(_ADD_TURN, rows)
            _write_roster(connection, card.id, roster)
            write_images(connection, card.id, images, ())

    def change(self, table_id: str, turn: SavedTurn | None, card: Card | None, roster: Roster | None) -> None:
        if turn and not card and not roster:
            self._add_turn(table_id, turn)
            return
        with self._transaction() as connection:
            if turn:
                connection.execute(_ADD_TURN, {"table_id": table_id, **turn._asdict()})
            if card:
                connection.execute(update(tables).where(tables.c.id == table_id).values(asdict(card)))
            if roster:
                _write_roster(connection, table_id, roster)

    def _add_turn(self, table_id: str, turn: SavedTurn) -> None:
        """Nearly every move is this one row, which the driver alone commits in half the CPU time."""
        with plain_faults(), closing(self.engine.raw_connection()) as connection:
            connection.cursor().execute(_ADD_TURN_SQL, (table_id, *turn))
            connection.commit()

    def add_images(self, table_id: str, new: Collection[Image], gone: Collection[str]) -> None:
        with self._transaction() as connection:
            write_images(connection, table_id, new, gone)

    def images(self, table_id: str, ids: Collection[str] | None = None) -> list[Image]:
        with self._transaction() as connection:
            return read_images(connection, table_id, ids)

    def image_sizes(self, table_id: str) -> dict[str, int]:
        """In bytes, the oldest first."""
        with self._transaction() as connection:
            return read_sizes(connection, table_id)

    def card(self, table_id: str) -> Card | None:
        with self._transaction() as connection:
            row = connection.execute(_CARDS.where(tables.c.id == table_id)).first()
        return Card(*row) if row else None

    def card_with_code(self, code: str) -> Card | None:
        with self._transaction() as connection:
            row = connection.execute(_CARDS.where(tables.c.code == code)).first()
        return Card(*row) if row else None

    def cards(self, key_digest: str | None = None) -> list[Card]:
        """Every table, or those where this key opens something; the newest first."""
        query = _CARDS.order_by(tables.c.created.desc())
        if key_digest:
            query = query.where(tables.c.id.in_(_tables_opened_by(key_digest)))
        with self._transaction() as connection:
            return [Card(*row) for row in connection.execute(query)]

    def players(self, key_digest: str | None = None) -> dict[str, list[str]]:
        """The names at each of the tables that `cards` lists."""
        query = select(sitters.c.table_id, sitters.c.name).where(sitters.c.name != "")
        if key_digest:
            query = query.where(sitters.c.table_id.in_(_tables_opened_by(key_digest)))
        names = defaultdict(list)
        with self._transaction() as connection:
            for table_id, name in connection.execute(query):
                names[table_id].append(name)
        return names

    def hosted_by(self, key_digest: str) -> set[str]:
        with self._transaction() as connection:
            return set(connection.scalars(_tables_opened_by(key_digest).where(keys.c.seat == HOST)))

    def recipe(self, table_id: str) -> str:
        with self._transaction() as connection:
            return str(connection.scalar(select(tables.c.recipe).where(tables.c.id == table_id)))

    def turns(self, table_id: str) -> list[SavedTurn]:
        query = select(turns.c.number, turns.c.move_id, turns.c.body).where(turns.c.table_id == table_id)
        with self._transaction() as connection:
            return [SavedTurn(*row) for row in connection.execute(query.order_by(turns.c.number))]

    def roster(self, table_id: str) -> Roster:
        with self._transaction() as connection:
            seated = connection.execute(select(sitters).where(sitters.c.table_id == table_id)).all()
            held = connection.execute(select(keys).where(keys.c.table_id == table_id).order_by(keys.c.number))
            return Roster(
                {row.seat: Sitter(row.name, row.bot, row.was, row.from_bot, row.invited) for row in seated},
                tuple(Key(row.seat, row.digest, row.stand_in, row.heard) for row in held),
            )

    def add_find(self, find: Find, key_digests: Collection[str]) -> dict[str, list[Find]]:
        """Gives all that each of these keys has now found."""
        with self._transaction() as connection:
            add_find(connection, find, key_digests)
            return finds_of(connection, key_digests)

    def finds(self, key_digest: str) -> list[Find]:
        with self._transaction() as connection:
            return finds_of(connection, [key_digest])[key_digest]

    def owners(self) -> set[str]:
        with self._transaction() as connection:
            return set(connection.scalars(select(owners.c.digest)))

    def add_owner(self, key_digest: str) -> None:
        with self._transaction() as connection:
            connection.execute(insert(owners).prefix_with("OR IGNORE"), {"digest": key_digest})


def _tables_opened_by(key_digest: str) -> Select[tuple[str]]:
    return select(keys.c.table_id).where(keys.c.digest == key_digest)


def _write_roster(connection: Connection, table_id: str, roster: Roster) -> None:
    seated = [{"seat": seat, **sitter._asdict()} for seat, sitter in roster.sitters.items()]
    held = [{"number": number, **key._asdict()} for number, key in enumerate(roster.keys)]
    for table, rows in ((sitters, seated), (keys, held)):
        connection.execute(delete(table).where(table.c.table_id == table_id))
        if rows:
            connection.execute(insert(table), [{"table_id": table_id, **row} for row in rows])

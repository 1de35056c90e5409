"""Opening the SQLite file: durability, migrations with a backup first, and faults in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from katabasis.engine.refusal import Refusal

FILE_NAME = "katabasis.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"
SECONDS_TO_WAIT_FOR_A_LOCK = 2

_DAMAGED = "The database file is damaged. Restore it from a backup, or move it away to start afresh."
_LOCKED = "Another program has the database locked, so nothing was changed. Close it and try again."
_UNWRITABLE = (
    "The database cannot be written, so nothing was changed. Check the disk's free space and rights."
)
_FAULTS = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was changed. Free some space and try again.",
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_IOERR: _UNWRITABLE,
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CONSTRAINT: "Another copy of Katabasis is using this table. Stop it and try again.",
}


class StorageFault(Refusal):
    def __init__(self, reason: str) -> None:
        super().__init__("storage", reason)


@contextmanager
def plain_faults() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        raise StorageFault(_FAULTS.get(code, f"The database failed: {cause}.")) from error


def open_database(folder: Path, migrations: Path = MIGRATIONS) -> Engine:
    file = folder / FILE_NAME
    folder.mkdir(parents=True, exist_ok=True)
    engine = create_engine(
        URL.create("sqlite", database=str(file)), connect_args={"timeout": SECONDS_TO_WAIT_FOR_A_LOCK}
    )
    event.listen(engine, "connect", _make_durable)
    try:
        with plain_faults(), engine.begin() as connection:
            _migrate(connection, file, migrations)
    except StorageFault as fault:
        engine.dispose()
        raise StorageFault(f"{file}: {fault}") from fault
    return engine


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    # macOS's fsync leaves data in the drive's cache: sqlite.org/c3ref/c_sync_dataonly.html
    connection.execute("PRAGMA fullfsync=ON")


def _migrate(connection: Connection, file: Path, migrations: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_revision()
    if found == scripts.get_current_head():
        return
    if found is not None:
        if found not in {script.revision for script in scripts.walk_revisions()}:
            raise StorageFault("This database is from a newer release of Katabasis. Upgrade to open it.")
        backup = file.with_name(f"katabasis-format-{found}.backup.sqlite3")
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(backup)) as copy:
            source.backup(copy)
    # The driver would commit each CREATE alone, and a kill could leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")

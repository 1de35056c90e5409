"""One server to a data folder. Each keeps its tables in memory, so two would write over each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from katabasis.store.database import StorageFault


@contextmanager
def only_server_of(folder: Path) -> Iterator[None]:
    """The system lets go of the lock when the process ends, however it ends."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / "server.lock").acquire(blocking=False)
    except Timeout:
        reason = f"Another Katabasis is already serving {folder}. Use that one, stop it, or choose --data."
        raise StorageFault(reason) from None
    with held:
        yield

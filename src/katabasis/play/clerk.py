import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from katabasis.store.store import Store

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Clerk:
    """Does the store's work on one thread, so that the event loop never waits for the disk."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, "clerk")

    async def do(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    def close(self) -> None:
        self._thread.shutdown()
        self.store.close()

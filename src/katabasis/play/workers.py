"""Slow work (odds, simulation, PDFs) runs in other processes, so that it never delays a move."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from katabasis.engine.refusal import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")


def process_pool(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        # Not the lowest priority: on a busy machine, a first answer would take half a minute.
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Workers:
    """Processes that start on first use, behind a queue that is bounded for each visitor and in all."""

    def __init__(self, size: int, each: int, in_all: int) -> None:
        self._size, self._each, self._in_all = size, each, in_all
        self._pool: ProcessPoolExecutor | None = None
        self._queued: Counter[str] = Counter()

    async def run(self, visitor: str, work: Callable[[*Args], T], *args: *Args) -> T:
        return (await self.run_each(visitor, work, [args]))[0]

    async def run_each(self, visitor: str, work: Callable[[*Args], T], jobs: list[tuple[*Args]]) -> list[T]:
        """Several jobs that take one place in the queue."""
        if self._queued[visitor] >= self._each or self._queued.total() >= self._in_all:
            raise Refusal("too_fast", "Earlier questions are still being worked out. Try again in a moment.")
        self._pool = pool = self._pool or process_pool(self._size)
        self._queued[visitor] += 1
        try:
            loop = asyncio.get_running_loop()
            return await asyncio.gather(*(loop.run_in_executor(pool, work, *job) for job in jobs))
        except BrokenExecutor:
            self._pool = None
            raise Refusal("too_fast", "That work was interrupted. Try again.") from None
        finally:
            self._queued -= Counter([visitor])

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            for child in multiprocessing.active_children():
                child.terminate()

"""Packs and saves are read on threads of their own, so that a queue of them holds up no other table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

_READERS = ThreadPoolExecutor(2, "reader")


async def read_aside(work: Callable[[*Args], T], *args: *Args) -> T:
    """Work that has not begun is dropped with its request, as when the server stops."""
    return await asyncio.get_running_loop().run_in_executor(_READERS, work, *args)

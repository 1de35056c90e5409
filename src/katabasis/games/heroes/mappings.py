from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def without(things: Mapping[str, T], gone: str) -> Mapping[str, T]:
    if gone not in things:
        return things
    rest = dict(things)
    del rest[gone]
    return rest

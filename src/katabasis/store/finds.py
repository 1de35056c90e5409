"""The endings that each browser has found. They outlast the tables where they were found."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from katabasis.store.schema import finds


class Find(NamedTuple):
    game: str
    story: str
    ending: str
    table_id: str
    """Where it was first found."""


def add_find(connection: Connection, find: Find, digests: Collection[str]) -> None:
    rows = [{"digest": digest, **find._asdict()} for digest in digests]
    connection.execute(insert(finds).prefix_with("OR IGNORE"), rows)


def finds_of(connection: Connection, digests: Collection[str]) -> dict[str, list[Find]]:
    found: dict[str, list[Find]] = {digest: [] for digest in digests}
    for digest, *find in connection.execute(select(finds).where(finds.c.digest.in_(digests))):
        found[digest].append(Find(*find))
    return found

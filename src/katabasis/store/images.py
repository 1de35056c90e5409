"""A table's images. They are read one at a time, and never with its events."""

from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy import Connection, delete, func, insert, select

from katabasis.engine.images import Image
from katabasis.store.schema import images

_IMAGES = select(*(images.c[field.name] for field in fields(Image))).order_by(images.c.number)


def write_images(
    connection: Connection, table_id: str, new: Collection[Image], gone: Collection[str]
) -> None:
    """One that the table already has becomes its latest."""
    if ids := [*gone, *(image.id for image in new)]:
        connection.execute(delete(images).where(images.c.table_id == table_id, images.c.id.in_(ids)))
    for image in new:
        connection.execute(insert(images), {"table_id": table_id, **asdict(image)})


def read_images(connection: Connection, table_id: str, ids: Collection[str] | None) -> list[Image]:
    query = _IMAGES.where(images.c.table_id == table_id)
    return [
        Image(*row) for row in connection.execute(query if ids is None else query.where(images.c.id.in_(ids)))
    ]


def read_sizes(connection: Connection, table_id: str) -> dict[str, int]:
    query = select(images.c.id, func.length(images.c.data)).where(images.c.table_id == table_id)
    return {row[0]: row[1] for row in connection.execute(query.order_by(images.c.number))}

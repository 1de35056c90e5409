"""Where a table's images are."""


def image_url(table_id: str, name: str) -> str:
    """`name` is an image's id, for the referee, or the game's own name for what others may see of one."""
    return f"/t/{table_id}/images/{name}"

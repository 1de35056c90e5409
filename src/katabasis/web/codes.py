"""A table's code, as people type or paste it."""

import re

from katabasis.engine.dicetext import plain

# No code holds a digit, so each can stand for the letter that it looks like.
_LOOKALIKES = str.maketrans("6582", "GSBZ")
_TABLE_PATH = re.compile(r"/t/([0-9a-f]{20})(/rejoin/[\w-]+)?", re.ASCII)


def code_in(typed: str) -> str:
    code = re.split(r"/j/", plain(typed), flags=re.IGNORECASE)[-1]
    return re.sub(r"[\W_]", "", re.split(r"[?#](?=.*=)", code)[0]).upper().translate(_LOOKALIKES)


def table_link_in(typed: str) -> re.Match[str] | None:
    """The path of a table's own address or of a rejoin link, with the table's id as its first group."""
    return _TABLE_PATH.search(typed)

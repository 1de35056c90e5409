"""What a book is made of. `book.typ` has a way to set each kind."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "part", "chapter", "scene", "picture", "prose", "speech", "aside", "secret", "moment", "end", "epilogue",
]  # fmt: skip


@dataclass(frozen=True)
class Passage:
    kind: Kind
    text: str
    title: str = ""
    """The label of a part, a secret or an end, or the name of whoever speaks or has the epilogue."""
    note: str = ""
    emblem: str = ""
    hue: int = 0

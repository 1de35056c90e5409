"""A picture as packs write it: `"cave: echidna, you"` is a backdrop, then its figures from left to right."""

from typing import Annotated, NamedTuple

from annotated_types import MaxLen

Picture = Annotated[str, MaxLen(160)]

YOU = "you"
"""The monster that the table plays."""


class Posed(NamedTuple):
    name: str
    manner: tuple[str, ...] = ()
    """The words after its name, such as `small` or `turned`."""


class Arrangement(NamedTuple):
    backdrop: str
    figures: tuple[Posed, ...]

    def __str__(self) -> str:
        return (
            f"{self.backdrop}: {', '.join(' '.join((one.name, *one.manner)) for one in self.figures)}".strip()
        )


def read_picture(picture: str) -> Arrangement:
    """With no colon there is no backdrop."""
    backdrop, _, figures = picture.lower().rpartition(":")
    words = [one.split() for one in figures.split(",")]
    return Arrangement(backdrop.strip(), tuple(Posed(one[0], tuple(one[1:])) for one in words if one))


def picture_of(*pictures: str, you: str) -> str:
    """The first backdrop and the first figures that these name. A monster with no drawing is left out."""
    read = [read_picture(picture) for picture in pictures]
    backdrop = next((one.backdrop for one in read if one.backdrop), "")
    figures = next((one.figures for one in read if one.figures), ())
    cast = [one._replace(name=you) if one.name == YOU else one for one in figures]
    return str(Arrangement(backdrop, tuple(one for one in cast if one.name)))

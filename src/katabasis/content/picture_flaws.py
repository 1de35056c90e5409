"""Pictures that name a drawing which we do not have."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from katabasis.content.pictures import MANNERS, MOST_FIGURES, backdrops, figures
from katabasis.engine.library import Flaw
from katabasis.engine.pictures import YOU, read_picture


def picture_flaws(item: object, place: str = "") -> Iterator[Flaw]:
    """In an item of any game, and in the things that it lists, such as its scenes."""
    if picture := getattr(item, "picture", ""):
        yield from (Flaw(place, "picture", reason) for reason in _reasons(picture))
    for key, listed in () if place else vars(item).items():
        for one in listed if isinstance(listed, tuple) else ():
            if hasattr(one, "picture"):
                yield from picture_flaws(one, f'{key.removesuffix("s")} "{one.id}"')


def _reasons(picture: str) -> Iterator[str]:
    backdrop, posed = read_picture(picture)
    if backdrop:
        yield from _unknown("backdrop", backdrop, backdrops())
    if len(posed) > MOST_FIGURES:
        yield f"has room for {MOST_FIGURES} figures"
    for one in posed:
        if one.name in backdrops() and one.name not in figures():
            yield f"“{one.name}” is a backdrop, so put a colon after it"
        else:
            yield from _unknown("figure", one.name, [YOU, *figures()])
        for word in one.manner:
            if word not in MANNERS:
                yield f"a figure may be {', '.join(MANNERS)}, but not “{word}”; is a comma missing?"


def _unknown(kind: str, name: str, known: Collection[str]) -> Iterator[str]:
    if name not in known:
        hint = "".join(f"; did you mean “{near}”?" for near in get_close_matches(name, known, 1))
        yield f"there is no {kind} “{name}”{hint or '; they are all shown at /pictures'}"

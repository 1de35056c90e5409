"""Reading packs. A pack is TOML data, in the same form as our own content, and never runs code."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from katabasis.content.faults import Fault, FaultyPack, faults_of, place_of, unknown_key
from katabasis.content.spelling import respell
from katabasis.engine.game import AnyGame
from katabasis.engine.library import LARGEST_PACK, Library
from katabasis.engine.refusal import Refusal
from katabasis.games import all_games

FORMAT = 1
MOST_PACKS = 8
MOST_PACKS_A_TABLE = 64


class Pack(NamedTuple):
    name: str
    text: str

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> "Pack":
        _check_size(name, len(data))
        try:
            return cls(name, data.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise FaultyPack([Fault(name, "", "", "is not UTF-8 text; save it as UTF-8")]) from None

    @classmethod
    def from_file(cls, path: Path) -> "Pack":
        with path.open("rb") as file:
            return cls.from_bytes(str(path), file.read(LARGEST_PACK + 1))


class _Found(NamedTuple):
    file: str
    place: str
    game: AnyGame
    item: Any


def read_packs(packs: list[Pack], ours: Library | None, most: int = MOST_PACKS) -> Library:
    """All of the packs on top of `ours`, or a FaultyPack that lists every fault."""
    if ours and len(packs) > most:
        raise Refusal("too_large", f"A table takes at most {most} packs at once.")
    faults: list[Fault] = []
    found = [item for pack in packs for item in _items(pack, faults)]
    shelves = {kind: dict(shelf) for kind, shelf in ours.shelves.items()} if ours else {}
    for file, place, _, item in found:
        shelf = shelves.setdefault(type(item), {})
        if item.id in shelf:
            faults.append(Fault(file, place, "id", f"is already used in {_owner(item, ours)}"))
        shelf.setdefault(item.id, item)
    brought = frozenset((type(one.item), one.item.id) for one in found if ours)
    library = Library(shelves, brought)
    # An item that could not be read would make every mention of it look wrong too.
    if all(fault.field == "id" for fault in faults):
        for file, place, game, item in found:
            for flaw in game.flaws(item, library):
                faults.append(Fault(file, ", ".join(filter(None, (place, flaw.place))), *flaw[1:]))
    if faults:
        raise FaultyPack(faults)
    return library


def _owner(item: Any, ours: Library | None) -> str:
    if not ours or item.id not in ours.shelf(type(item)):
        return "these packs"
    return "an earlier pack" if (type(item), item.id) in ours.from_packs else "the game's own content"


def _check_size(name: str, size: int) -> None:
    if size > LARGEST_PACK:
        raise Refusal("too_large", f"{name}: a pack may be at most {LARGEST_PACK // 1000} kB.")


@cache
def _sections() -> dict[str, tuple[AnyGame, type]]:
    return {section: (game, kind) for game in all_games() for section, kind in game.shelves.items()}


@cache
def _reader(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _items(pack: Pack, faults: list[Fault]) -> Iterator[_Found]:
    _check_size(pack.name, len(pack.text))
    try:
        document = tomllib.loads(pack.text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        reason = "nests too deeply" if isinstance(error, RecursionError) else f"is not valid TOML: {error}"
        faults.append(Fault(pack.name, "", "", reason))
        return
    if document.pop("format", FORMAT) != FORMAT:
        faults.append(
            Fault(pack.name, "", "format", f"this release reads format {FORMAT}; upgrade Katabasis")
        )
        return
    if not document:
        faults.append(Fault(pack.name, "", "", f"holds nothing; it may have {', '.join(_sections())}"))
    for key, written in document.items():
        section = key.lower()
        if section not in _sections():
            faults.append(Fault(pack.name, "", key[:60], unknown_key(key, list(_sections()))))
            continue
        game, kind = _sections()[section]
        for number, one in enumerate(written if isinstance(written, list) else [written]):
            one = respell(one, kind)
            place = place_of(section, number, one)
            try:
                yield _Found(pack.name, place, game, _reader(kind).validate_python(one, extra="forbid"))
            except ValidationError as error:
                faults += faults_of(error, pack.name, place, kind, one)

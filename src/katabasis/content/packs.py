"""Reading packs. A pack is TOML data, in the same form as our own content, and never runs code."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from katabasis.content.faults import MOST_FAULTS, Fault, FaultyPack, faults_of, place_of, unknown_key
from katabasis.content.pack_images import LARGEST_WITH_IMAGES, check_size, lift_images
from katabasis.content.picture_flaws import picture_flaws
from katabasis.content.reserved import RESERVED
from katabasis.content.spelling import respell
from katabasis.content.syntax import syntax_fault
from katabasis.engine.filetext import text_of
from katabasis.engine.game import AnyGame
from katabasis.engine.library import Library
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games import all_games

FORMAT = 1
MOST_PACKS = 8
MOST_PACKS_A_TABLE = 64


class Pack(NamedTuple):
    name: str
    text: str

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> "Pack":
        check_size(name, data.decode("latin-1"))
        try:
            return cls(name, text_of(data))
        except Malformed as fault:
            raise FaultyPack([Fault(name, "", "", fault.reason)]) from None

    @classmethod
    def from_file(cls, path: Path) -> "Pack":
        with path.open("rb") as file:
            return cls.from_bytes(str(path), file.read(LARGEST_WITH_IMAGES + 1))


class _Found(NamedTuple):
    file: str
    place: str
    section: str
    game: AnyGame
    item: Any


def read_packs(packs: list[Pack], ours: Library | None, most: int = MOST_PACKS) -> Library:
    """All of the packs on top of `ours`, or a FaultyPack that lists their faults."""
    if ours and len(packs) > most:
        raise Refusal("too_large", f"A table takes at most {most} packs at once.")
    faults: list[Fault] = []
    found = [item for pack in packs for item in _items(pack, faults)]
    shelves = {kind: dict(shelf) for kind, shelf in ours.shelves.items()} if ours else {}
    taken = set[tuple[type, str]]()
    for file, place, section, _, item in found:
        key, shelf = (type(item), item.id), shelves.setdefault(type(item), {})
        if owner := "these packs" if key in taken else _owner(section, key, ours):
            faults.append(Fault(file, place, "id", f"is already used in {owner}"))
            continue
        taken.add(key)
        # Newer content of ours gives way, and a pack's items come last.
        shelf.pop(item.id, None)
        shelf[item.id] = item
    given_way = frozenset((kind, key) for kind, key in taken if ours and key in ours.shelf(kind))
    library = Library(shelves, frozenset(taken if ours else ()), given_way)
    # An item that could not be read would make every mention of it look wrong too.
    if all(fault.field == "id" for fault in faults):
        faults += islice(_flaws(found, library), MOST_FAULTS + 1)
    if faults:
        raise FaultyPack(faults)
    return library


def _flaws(found: list[_Found], library: Library) -> Iterator[Fault]:
    for file, place, _, game, item in found:
        for flaw in chain(game.flaws(item, library), picture_flaws(item)):
            yield Fault(file, ", ".join(filter(None, (place, flaw.place))), flaw.field, flaw.reason)


def _owner(section: str, key: tuple[type, str], ours: Library | None) -> str:
    if ours and key in ours.from_packs:
        return "an earlier pack"
    return "the game's own content" if ours and (section, key[1]) in RESERVED else ""


@cache
def sections() -> dict[str, tuple[AnyGame, type]]:
    return {section: (game, kind) for game in all_games() for section, kind in game.shelves.items()}


@cache
def _reader(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def with_plain_lines(text: str) -> str:
    return re.sub(r"(?<!\r)\r++\n", "\n", text.removeprefix("\ufeff")).replace("\r", "\n")


def _document(pack: Pack) -> dict[str, Any]:
    text = with_plain_lines(lift_images(*pack)[0])
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise FaultyPack([Fault(pack.name, "", "", "nests too deeply")]) from None
    except ValueError as error:
        place, reason = syntax_fault(text, str(error))
        raise FaultyPack([Fault(pack.name, place, "", reason)]) from None
    written = document.pop(next((key for key in document if key.lower() == "format"), "format"), FORMAT)
    if written not in (FORMAT, str(FORMAT)):
        newer = isinstance(written, int) and written > FORMAT
        reason = "upgrade Katabasis" if newer else f"write format = {FORMAT}, or leave it out"
        raise FaultyPack([Fault(pack.name, "", "format", f"this release reads format {FORMAT}; {reason}")])
    if not document:
        raise FaultyPack([Fault(pack.name, "", "", f"holds nothing; it may have {', '.join(sections())}")])
    return document


def _items(pack: Pack, faults: list[Fault]) -> Iterator[_Found]:
    try:
        document = _document(pack)
    except FaultyPack as unreadable:
        faults += unreadable.faults
        return
    for key, written in document.items():
        section = key.lower()
        if section not in sections():
            faults.append(Fault(pack.name, "", key[:60], unknown_key(key, list(sections()))))
            if len(faults) > MOST_FAULTS:
                return
            continue
        game, kind = sections()[section]
        for number, one in enumerate(written if isinstance(written, list) else [written]):
            one = respell(one, kind)
            place = place_of(section, number, one)
            try:
                yield _Found(
                    pack.name, place, section, game, _reader(kind).validate_python(one, extra="forbid")
                )
            except ValidationError as error:
                faults += islice(faults_of(error, pack.name, place, kind, one), MOST_FAULTS + 1)
            if len(faults) > MOST_FAULTS:
                return

"""Everything that can be printed or exported, by the name that commands and addresses use."""

import re
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.library import Library
from katabasis.engine.refusal import Malformed
from katabasis.export.cerberus import rulebook
from katabasis.export.dungeon import Dungeon, dungeon_in_packs
from katabasis.export.dungeon_pack import dungeon_pack
from katabasis.export.foundry import fate_tables_zipped
from katabasis.export.tomb import codex_handouts, tomb_pages
from katabasis.export.vtt import tomb_map
from katabasis.export.watch import print_and_play
from katabasis.games.heroes.tomb.part import FIRST_DUNGEON

PAPERS = {"a4": "A4", "letter": "US Letter"}


class Product(NamedTuple):
    game: str
    file: str
    make: Callable[[Library, str], bytes] | None
    """Given the content and the paper. None for those that are made from one dungeon."""
    secret: bool = False
    """For the referee's eyes."""


PRODUCTS = {
    "cards": Product("watch", "the-long-watch-{paper}.pdf", print_and_play),
    "rules": Product("cerberus", "cerberus-rulebook-{paper}.pdf", rulebook),
    "tomb": Product("heroes", "tomb-{paper}.pdf", None, secret=True),
    "codex": Product("heroes", "codex-{paper}.pdf", codex_handouts, secret=True),
    "tomb-map": Product("heroes", "tomb.dd2vtt", None, secret=True),
    "dungeon-pack": Product("heroes", "tomb.toml", None, secret=True),
    "fate-tables": Product(
        "heroes", "fate-tables.zip", lambda library, _: fate_tables_zipped(library), secret=True
    ),
}


def paper_named(typed: str) -> str:
    if (paper := typed.strip().lower()) not in PAPERS:
        raise Malformed(f"The paper is {' or '.join(PAPERS)}, not “{typed[:40]}”.")
    return paper


def produce(name: str, packs: Sequence[Pack], paper: str) -> bytes:
    """The whole job, in a form that can be sent to another process."""
    if make := PRODUCTS[name].make:
        return make(library_with(list(packs)), paper)
    return from_dungeon(name, dungeon_in_packs(packs), paper)[1]


def from_dungeon(name: str, dungeon: Dungeon, paper: str, floor: str = "") -> tuple[str, bytes]:
    """A file and its name. The maps of several floors come as one zip file."""
    stem = "-".join(re.findall("[a-z0-9]+", dungeon.key.id.lower())) or "dungeon"
    stem = "tomb" if dungeon.key.id == FIRST_DUNGEON else stem
    if name == "tomb":
        return f"{stem}-{paper}.pdf", tomb_pages(dungeon, paper)
    if name == "dungeon-pack":
        return f"{stem}.toml", dungeon_pack(dungeon)
    maps = [(f"{stem}{ending}.dd2vtt", content) for ending, content in floor_maps(dungeon, floor).items()]
    if len(maps) == 1:
        return maps[0]
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for file, content in maps:
            archive.writestr(file, content)
    return f"{stem}-maps.zip", buffer.getvalue()


def floor_maps(dungeon: Dungeon, floor: str = "") -> dict[str, bytes]:
    """One floor's, counted from 1, or else each floor's; by what tells their files apart."""
    numbers = [str(number) for number in range(1, len(dungeon.key.storeys) + 1)]
    if floor and floor not in numbers:
        raise Malformed(f"The floor is one of {', '.join(numbers)}, not “{floor[:40]}”.")
    wanted = [floor] if floor else numbers
    return {f"-floor-{one}" * (len(numbers) > 1): tomb_map(dungeon, int(one) - 1) for one in wanted}

"""Everything that can be printed or exported, by the name that commands and addresses use."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.library import Library
from katabasis.engine.refusal import Malformed
from katabasis.export.cerberus import rulebook
from katabasis.export.foundry import fate_tables_zipped
from katabasis.export.tomb import codex_handouts, tomb_pages
from katabasis.export.vtt import tomb_map
from katabasis.export.watch import print_and_play

PAPERS = {"a4": "A4", "letter": "US Letter"}


class Product(NamedTuple):
    game: str
    file: str
    make: Callable[[Library, str], bytes]
    """Given the content and the paper."""
    secret: bool = False
    """For the referee's eyes."""


PRODUCTS = {
    "cards": Product("watch", "the-long-watch-{paper}.pdf", print_and_play),
    "rules": Product("cerberus", "cerberus-rulebook-{paper}.pdf", rulebook),
    "tomb": Product("heroes", "tomb-{paper}.pdf", tomb_pages, secret=True),
    "codex": Product("heroes", "codex-{paper}.pdf", codex_handouts, secret=True),
    "tomb-map": Product("heroes", "tomb.dd2vtt", lambda library, _: tomb_map(library), secret=True),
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
    return PRODUCTS[name].make(library_with(list(packs)), paper)

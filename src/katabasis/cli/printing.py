from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from katabasis.cli.export import WhichDungeon, dungeon_from
from katabasis.cli.flags import Packs, library_from, warn_of_fonts


class Document(StrEnum):
    cards = "cards"
    rules = "rules"
    tomb = "tomb"
    codex = "codex"


def print_pdf(
    document: Annotated[Document, typer.Argument(case_sensitive=False)],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the paper.")] = "a4",
    packs: Packs = None,
    dungeon: WhichDungeon = "",
) -> None:
    """Make a PDF: The Long Watch's cards, the Cerberus rules, a dungeon or the Codex handouts."""
    from katabasis.export.catalogue import PRODUCTS, paper_named
    from katabasis.export.tomb import tomb_pages

    product, library = PRODUCTS[document], library_from(packs)
    if product.make:
        out.write_bytes(product.make(library, paper_named(paper)))
    else:
        out.write_bytes(tomb_pages(dungeon_from(packs, dungeon), paper_named(paper)))
    warn_of_fonts(library, product.game)
    print(f"Wrote {out}.")

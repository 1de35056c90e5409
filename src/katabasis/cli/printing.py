from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from katabasis.cli.flags import Packs, library_from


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
) -> None:
    """Make a PDF: The Long Watch's cards, the Cerberus rules, the tomb or the Codex handouts."""
    from katabasis.export.catalogue import PRODUCTS, paper_named

    out.write_bytes(PRODUCTS[document].make(library_from(packs), paper_named(paper)))
    print(f"Wrote {out}.")

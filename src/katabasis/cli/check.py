from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from katabasis.cli.flags import library_from


def check(packs: Annotated[list[Path], typer.Argument(metavar="PACK.toml...")]) -> None:
    """Name the file, place and field of each fault in a pack."""
    counts = Counter(kind.__name__.lower() for kind, _ in library_from(packs).from_packs)
    found = [f"{count} {kind}{'' if count == 1 else 's'}" for kind, count in sorted(counts.items())]
    print(f"No faults: {', '.join(found) or 'it is empty'}.")

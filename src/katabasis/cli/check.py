import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from katabasis.cli.flags import library_from, warn_of_fonts
from katabasis.engine.refusal import Malformed


def check(packs: Annotated[list[Path], typer.Argument(metavar="PACK.toml...")]) -> None:
    """Name the file, place and field of each fault in a pack."""
    from katabasis.content.contents import brought_for, warnings_about
    from katabasis.games import all_games

    library = library_from(packs)
    if flaws := [one for game in all_games() for one in warnings_about(game, brought_for(game, library))]:
        raise Malformed("\n".join(flaws))
    warn_of_fonts(library, "watch")
    counts = Counter(kind.__name__.lower() for kind, _ in library.from_packs)
    found = [f"{count} {kind}{'' if count == 1 else 's'}" for kind, count in sorted(counts.items())]
    print(f"No faults: {', '.join(found) or 'it is empty'}.")


def schema() -> None:
    """Print the JSON Schema of packs, with which an editor can complete and check them."""
    from katabasis.content.schema import pack_schema

    print(json.dumps(pack_schema(), indent=2))

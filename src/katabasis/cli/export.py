from pathlib import Path
from typing import Annotated

import typer

from katabasis.cli.flags import Packs, library_from

app = typer.Typer(help="Make files for virtual tabletops.")


@app.command()
def tomb_map(
    out: Annotated[Path, typer.Option(metavar="FILE.dd2vtt", help="The file to write.")], packs: Packs = None
) -> None:
    """The tomb as a Universal VTT map, with walls and doors."""
    from katabasis.export import vtt

    out.write_bytes(vtt.tomb_map(library_from(packs)))
    print(f"Wrote {out}.")


@app.command()
def fate_tables(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write in.")], packs: Packs = None
) -> None:
    """The Fate tables as Foundry VTT roll tables, one to a file."""
    from katabasis.export import foundry

    tables = foundry.fate_tables(library_from(packs))
    out.mkdir(parents=True, exist_ok=True)
    for name, content in tables.items():
        (out / name).write_bytes(content)
    print(f"Wrote {len(tables)} roll tables in {out}.")

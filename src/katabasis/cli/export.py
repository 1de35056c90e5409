from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from katabasis.cli.flags import Packs, library_from

if TYPE_CHECKING:
    from katabasis.export.dungeon import Dungeon

app = typer.Typer(help="Make files for virtual tabletops.")

WhichDungeon = Annotated[
    str, typer.Option(metavar="ID", help="A dungeon's id. By default the packs' last, or the Exile's Tomb.")
]


def dungeon_from(paths: list[Path] | None, wanted: str) -> "Dungeon":
    from katabasis.content.packs import Pack
    from katabasis.export.dungeon import dungeon_in_packs

    return dungeon_in_packs([Pack.from_file(path) for path in paths or []], wanted)


@app.command()
def tomb_map(
    out: Annotated[Path, typer.Option(metavar="FILE.dd2vtt", help="The file to write.")],
    packs: Packs = None,
    dungeon: WhichDungeon = "",
    floor: Annotated[str, typer.Option(metavar="N", help="One floor, from 1. By default, a file each.")] = "",
) -> None:
    """A dungeon as a Universal VTT map, with walls and doors."""
    from katabasis.export.catalogue import floor_maps

    maps = floor_maps(dungeon_from(packs, dungeon), floor)
    for number, (ending, content) in enumerate(maps.items()):
        file = out.with_stem(out.stem + ending) if number else out
        file.write_bytes(content)
        print(f"Wrote {file}.")


@app.command()
def dungeon_pack(
    out: Annotated[Path, typer.Option(metavar="PACK.toml", help="The file to write.")],
    packs: Packs = None,
    dungeon: WhichDungeon = "",
) -> None:
    """One dungeon as a pack of its own, with its pictures."""
    from katabasis.export import dungeon_pack

    out.write_bytes(dungeon_pack.dungeon_pack(dungeon_from(packs, dungeon)))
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

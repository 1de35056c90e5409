from pathlib import Path
from typing import Annotated

import typer

from katabasis.engine.refusal import Malformed


def import_dungeon(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    out: Annotated[Path, typer.Option(metavar="PACK.toml", help="The pack to write.")],
) -> None:
    """Turn a One Page Dungeon or Universal VTT file into a pack."""
    from katabasis.export.dungeon_pack import dungeon_pack
    from katabasis.export.importing import LARGEST_FILE, read_dungeon, summary

    if out.exists() and out.samefile(file):
        raise Malformed(f"{out} is the file to import. Give --out another name.")
    with file.open("rb") as opened:
        dungeon = read_dungeon(file.name, opened.read(LARGEST_FILE + 1))
    out.write_bytes(dungeon_pack(dungeon))
    print(f"Wrote {out}: {dungeon.key.title} (id {dungeon.key.id}), with {summary(dungeon.key)}.")

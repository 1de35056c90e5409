"""Flags that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from katabasis.engine.refusal import Malformed

if TYPE_CHECKING:
    from katabasis.engine.library import Library

DEFAULT_PORT = 8337

GameName = Annotated[str, typer.Argument(metavar="GAME", help="cerberus, watch or heroes.")]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="KEY=VALUE", help="A table option. May be repeated.")
]
Packs = Annotated[
    list[Path] | None, typer.Option("--pack", metavar="FILE", help="A pack of your own. May be repeated.")
]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where tables are kept. By default, your data folder.")
]


def data_folder(data: Path | None) -> Path:
    from platformdirs import user_data_path

    return data or user_data_path("katabasis", appauthor=False)


def read_option_flags(flags: list[str] | None) -> dict[str, str]:
    options = {}
    for flag in flags or []:
        name, equals, value = flag.partition("=")
        if not equals:
            raise Malformed(f"Write --option as KEY=VALUE, not “{flag}”.")
        options[name] = value
    return options


def library_from(paths: list[Path] | None) -> "Library":
    from katabasis.content import library_with
    from katabasis.content.packs import Pack

    return library_with([Pack.from_file(path) for path in paths or []])


def warn_of_fonts(library: "Library", game: str) -> None:
    from katabasis.content.contents import brought_for
    from katabasis.export.glyphs import font_warning
    from katabasis.games import game_named

    if warning := font_warning(brought_for(game_named(game), library)):
        typer.echo(f"Warning: {warning}", err=True)

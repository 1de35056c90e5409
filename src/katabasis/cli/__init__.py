"""The `katabasis` command. Internal, though its commands and flags are public.

Each command imports what it needs when it runs, so that `--help` and `odds` never load the web stack.
"""

import sys

import typer

from katabasis.cli import check, export, importing, odds, play, printing, serve, simulate, tables
from katabasis.engine.refusal import Refusal

# Rich's help prints <bool> after a flag, as if it took a value.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(tables.tables)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(check.check)
app.command()(check.schema)
app.command("print")(printing.print_pdf)
app.command("import")(importing.import_dungeon)
app.add_typer(export.app, name="export")
app.add_typer(odds.app, name="odds")


@app.callback(invoke_without_command=True)
def table(context: typer.Context) -> None:
    """A digital table for underworld tabletop games. With no command, it opens the table."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    # Windows' pipes default to a code page without Greek.
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except Refusal as refusal:
        sys.exit(refusal.reason)
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")

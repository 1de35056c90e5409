import json
from typing import Annotated

import typer

from katabasis.cli.flags import Options, Packs, read_option_flags


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="cerberus or watch.")],
    option: Options = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="KIND[,KIND...]",
            help="One kind for all, or one a head: sensible, team, selfish, random, or a game's own.",
        ),
    ] = "sensible",
    games: Annotated[int, typer.Option(help="How many games to play, up to 200,000.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
    pack: Packs = None,
    workers: Annotated[int | None, typer.Option(help="Processes to use. By default, one a core.")] = None,
) -> None:
    """Have bots play many games, and report the endings, wins, length and where games are lost."""
    from rich.console import Console
    from rich.progress import track

    from katabasis.cli.balance import print_report
    from katabasis.content.packs import Pack
    from katabasis.lab import simulation
    from katabasis.lab.report import report_on
    from katabasis.lab.trials import Trial, cast_of, read_kinds

    packs = tuple(Pack.from_file(path) for path in pack or [])
    trial = Trial(game.strip().lower(), read_option_flags(option), read_kinds(bots), seed, packs)
    cast = cast_of(trial)
    played = simulation.simulate(trial, games, workers)
    errors = Console(stderr=True)
    shown = track(played, "Playing", games, console=errors, transient=True, disable=not errors.is_terminal)
    report = report_on(trial, cast, shown)
    if as_json:
        typer.echo(json.dumps(report.as_json(), ensure_ascii=False))
    else:
        print_report(report)

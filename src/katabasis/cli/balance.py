"""A balance report in the terminal."""

from rich.bar import Bar
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from katabasis.lab.report import Chart, Report

COLOURS = {"good": "green", "bad": "red", "": "yellow"}
WIDEST = 100


def print_report(report: Report) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, WIDEST)
    console.print(report.cast.heading, style="bold")
    console.print(f"{report.games:,} games, {report.moves:,} moves; {report.bots}; seed {report.trial.seed}.")
    console.print("Figures in brackets are 95% confidence intervals.\n", style="dim")
    console.print(_summary(report))
    labels = [Text(bar.label).cell_len for chart in report.charts for bar in chart.bars]
    for chart in report.telling_charts:
        console.print()
        console.print(Text.assemble((chart.title, "bold"), "  ", (chart.about, "dim")))
        console.print(_bars(chart, min(max(labels), console.width // 3)))


def _summary(report: Report) -> Table:
    table = Table.grid("", Column(justify="right", style="bold"), Column(style="dim"), padding=(0, 2))
    for figure in report.figures:
        table.add_row(figure.label, figure.value, figure.range and f"({figure.range})")
    return table


def _bars(chart: Chart, label_width: int) -> Table:
    columns = (
        Column(width=label_width, overflow="fold"),
        Column(ratio=1),
        Column(justify="right", width=7),
        Column(style="dim", width=18),
    )
    table = Table.grid(*columns, padding=(0, 1), expand=True)
    for bar in chart.bars:
        drawn = Bar(chart.scale, 0, bar.share.value, color=COLOURS[bar.tone])
        table.add_row(Text(bar.label), drawn, f"{bar.share.value:.1%}", f"({bar.share.range('.1%')})")
    return table

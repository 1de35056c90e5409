"""`katabasis odds`: one subcommand for each question."""

import json
from fractions import Fraction
from inspect import Parameter, Signature
from typing import Annotated

import typer

from katabasis.odds.advice import Advice
from katabasis.odds.arguments import Argument, Whole, as_typed
from katabasis.odds.questions import QUESTIONS, Question
from katabasis.odds.text import advice_rows, exact_text, one_in, percent, short_fraction

app = typer.Typer(help="Exact chances of rolls, fights, Fates and Death.", no_args_is_help=True)


def _add_command(question: Question) -> None:
    def command(as_json: bool, **given: str) -> None:
        read = question.read(given)
        answer = question.solve(*read.values())
        if as_json:
            typer.echo(json.dumps(_as_json(answer)))
        else:
            _print_table(question, read, answer)

    wants_json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
    flags = [_flag(argument) for argument in question.arguments]
    flags.append(Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=wants_json))
    command.__signature__ = Signature(flags)  # type: ignore[attr-defined]
    command.__annotations__ = {flag.name: flag.annotation for flag in flags}
    app.command(question.name, help=f"The chance that {question.meaning}.")(command)


def _flag(argument: Argument) -> Parameter:
    """Flags arrive as text, so that the command reads and refuses them just as the API does."""
    metavar = "N" if isinstance(argument, Whole) else "TEXT"
    option = typer.Option(help=f"{argument.label}: {argument.hint}.", metavar=metavar)
    default = str(argument.example) if argument.optional else Parameter.empty
    return Parameter(
        argument.name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[str, option]
    )


def _as_json(answer: Fraction | Advice) -> dict[str, object]:
    if isinstance(answer, Fraction):
        return {"probability": float(answer), "exact": exact_text(answer)}
    advice = {"leader": answer.leader + 1, "power": answer.power, "gain": answer.gain, "loss": answer.loss}
    return {"probability": answer.chance, "advice": advice}


def _print_table(question: Question, read: dict[str, object], answer: Fraction | Advice) -> None:
    # Imported here so that --json does not wait for Rich.
    from rich.console import Console
    from rich.table import Table

    table = Table(show_header=False)
    table.add_column()
    table.add_column(overflow="fold")
    for argument in question.arguments:
        table.add_row(argument.label, as_typed(argument, read[argument.name]))
    table.add_section()
    chance = answer if isinstance(answer, Fraction) else answer.chance
    table.add_row("Chance", percent(chance), style="bold")
    if frequency := one_in(chance):
        table.add_row("", frequency)
    if isinstance(answer, Advice):
        table.add_section()
        for row in advice_rows(answer):
            table.add_row(*row)
    else:
        table.add_row("Exactly", short_fraction(answer) or "a long fraction; --json prints it")
    Console(highlight=False).print(f"The chance that {question.meaning}", table)


for _question in QUESTIONS.values():
    _add_command(_question)

from typing import Annotated

import typer

from katabasis.cli.flags import GameName, Options, Packs, library_from, read_option_flags


def play(
    game: GameName,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Put bots in every seat and print the game.")] = False,
    seat: Annotated[str | None, typer.Option(help="Your seat. By default, the first head's.")] = None,
    pack: Packs = None,
) -> None:
    """Play in the terminal by numbered choices, with bots in the other seats. It is not saved."""
    from katabasis.cli.terminal import Terminal
    from katabasis.games import game_named
    from katabasis.play.chance import Luck
    from katabasis.play.steps import new_table

    luck = Luck(seed)
    table = new_table(game_named(game), read_option_flags(option), library_from(pack), luck)
    Terminal(table, luck, seat, auto).play()

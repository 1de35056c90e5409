from typing import Annotated

import typer

from katabasis.cli.flags import GameName, Options, Packs, library_from, read_option_flags
from katabasis.engine.refusal import Malformed


def play(
    game: GameName,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Put bots in every seat and print the game.")] = False,
    seat: Annotated[str | None, typer.Option(help="Your seat. By default, the first head's.")] = None,
    pack: Packs = None,
    scene: Annotated[str | None, typer.Option(metavar="ID", help="Start the story at this scene.")] = None,
    flag: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Start with this flag set. May be repeated.")
    ] = None,
) -> None:
    """Play in the terminal by numbered choices, with bots in the other seats. It is not saved."""
    from katabasis.cli.terminal import Terminal
    from katabasis.content.contents import brought_for
    from katabasis.games import game_named
    from katabasis.play.chance import Luck
    from katabasis.play.steps import new_table

    luck, played, library, options = (
        Luck(seed),
        game_named(game),
        library_from(pack),
        read_option_flags(option),
    )
    if start := {name: value for name, value in (("scene", scene), ("flags", ",".join(flag or []))) if value}:
        if "scene" not in vars(played.options(library).move):
            raise Malformed(f"{played.title} has no scenes or flags to start from.")
        # An author who brings a story means a scene of that one.
        if not {"adventure", "saga"} & {name.strip().lower() for name in options}:
            stories = [one for one in brought_for(played, library) if hasattr(one, "scenes")]
            options = {**played.options_for(stories), **options}
        options |= start
    table = new_table(played, options, library, luck)
    Terminal(table, luck, seat, auto).play()

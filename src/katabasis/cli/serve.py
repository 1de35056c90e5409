from typing import Annotated

import typer

from katabasis.cli.flags import DEFAULT_PORT, Data, Packs, data_folder


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = DEFAULT_PORT,
    share: Annotated[bool, typer.Option("--share", help="Let the local network join at once.")] = False,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the link.")] = False,
    bot_delay: Annotated[
        float, typer.Option(min=0, max=60, metavar="SECONDS", help="How long bots pause, on average.")
    ] = 1.0,
    pack: Packs = None,
    invited_only: Annotated[
        bool, typer.Option("--invited-only", help="Only you make tables. Others need an invitation.")
    ] = False,
) -> None:
    """Open the table in a browser."""
    import signal
    import threading
    import webbrowser
    from contextlib import suppress

    import segno

    from katabasis.content.packs import Pack
    from katabasis.play.hall import Hall
    from katabasis.store.lock import only_server_of
    from katabasis.store.store import Store
    from katabasis.web.addresses import lan_addresses
    from katabasis.web.server import EVERYWHERE, Server

    packs = [Pack.from_file(path) for path in pack or []]
    folder = data_folder(data)

    def welcome() -> None:
        link = f"{server.origin}/?key={server.site.owner_key}"
        print(f"Katabasis is open at {link}\nThat link is yours alone. Tables are kept in {folder}")
        if server.host == EVERYWHERE and (lan := lan_addresses()):
            print(f"Friends on your network can join at http://{lan[0]}:{server.port}")
            segno.make(f"http://{lan[0]}:{server.port}").terminal(compact=True)
        print("Press Ctrl+C to stop. Every move is already saved.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), only_server_of(folder):
        hall = Hall(Store(folder), bot_delay, packs)
        server = Server(hall, EVERYWHERE if share else host, port, invited_only)
        server.run(welcome)

from typing import TYPE_CHECKING, Annotated

import typer

from katabasis.cli.flags import DEFAULT_PORT, Data, data_folder
from katabasis.engine.refusal import Malformed, Refusal

if TYPE_CHECKING:
    from katabasis.store.store import Store


def tables(
    table: Annotated[str | None, typer.Argument(help="A table's code or id, to issue a link.")] = None,
    seat: Annotated[str | None, typer.Argument(help="The seat that the link opens, or host.")] = None,
    data: Data = None,
    port: Annotated[int, typer.Option(help="The port to put in the link.")] = DEFAULT_PORT,
) -> None:
    """List saved tables, or issue a fresh link for a seat."""
    from contextlib import closing

    from katabasis.store.store import Store

    with closing(Store(data_folder(data))) as store:
        if table is None:
            _list(store)
        else:
            print(f"http://127.0.0.1:{port}{_new_link(store, table.strip(), seat)}")


def _list(store: "Store") -> None:
    from datetime import datetime

    cards = store.cards()
    for card in cards:
        state = "deleted" if card.deleted else "finished" if card.over else "in play"
        started = f"{datetime.fromtimestamp(card.created):%Y-%m-%d %H:%M}"
        print(f"{card.code}  {card.id}  {started}  {state:8}  {card.game:8}  {card.heading}")
    print("For a fresh link to a seat: katabasis tables CODE SEAT" if cards else "No tables are saved here.")


def _new_link(store: "Store", table: str, seat: str | None) -> str:
    from katabasis.play.loading import load_table
    from katabasis.play.seating import check_seat, with_link
    from katabasis.play.steps import seat_ids
    from katabasis.store.roster import HOST, new_token

    card = store.card_with_code(table.upper()) or store.card(table.lower())
    if card is None:
        raise Refusal("no_table", f"No table has the code or id “{table}”.")
    if seat is None or (seat := seat.strip().lower()) != HOST:
        loaded = load_table(card.game, store.turns(card.id))
        if seat is None:
            raise Malformed(f"Name a seat too: {', '.join([*seat_ids(loaded), HOST])}.")
        check_seat(loaded, seat)
    token = new_token()
    store.change(card.id, None, None, with_link(store.roster(card.id), seat, token))
    return f"/t/{card.id}/rejoin/{token}"

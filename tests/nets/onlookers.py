"""All that a server sends to some seats' browsers while a game goes by."""

import re
from contextlib import ExitStack
from html import unescape

from katabasis.engine.table import Table
from tests.support.stage import Stage, as_browser

MOST_PAGES = 12


def received(client, variant, turns, seats, *, live_from=1, panels=False):
    """For each seat, its socket's frames from the turn `live_from` on, and then each of its pages."""
    stage = Stage(client, variant.game, variant.options)
    stage.live.table = Table(stage.table.game, turns[:1])
    for turn in turns[1:live_from]:
        stage.commit(turn)
    # Everyone sits down before anyone looks, and who looks is not itself a difference between worlds.
    cookies = {seat: stage.cookie(seat) for seat in ["", *stage.live.seats]}
    sent = {}
    with ExitStack() as stack:
        sockets = {
            seat: stack.enter_context(
                client.websocket_connect(f"{stage.url}/live", headers=as_browser(cookies[seat]))
            )
            for seat in seats
        }
        for turn in [None, *turns[live_from:]]:
            if turn:
                stage.commit(turn)
            for seat, socket in sockets.items():
                sent.setdefault(seat, []).extend(_frames(socket))
        for seat in seats:
            sent[seat] += _pages(stage, seat, panels)
    return {seat: [_anonymous(stage, text) for text in texts] for seat, texts in sent.items()}


def _frames(socket):
    """Twice, since the first pong may overtake a drawing that is already due."""
    for _ in range(2):
        socket.send_text("ping")
        yield from iter(socket.receive_text, "pong")


def _pages(stage, seat, panels):
    urls = [stage.url, f"{stage.url}/log", f"{stage.url}/chronicle"]
    for url in urls:
        yield (page := stage.get(seat, url))
        links = [unescape(link) for link in re.findall(rf'href="({stage.url}\?[^"#]*)', page)]
        links += [f"{stage.url}/panels/{name}" for name in re.findall(r'data-panel="(\w+)"', page) if panels]
        urls += [link for link in dict.fromkeys(links) if link not in urls][: MOST_PAGES - len(urls)]


def _anonymous(stage, text):
    """Without the table's id and code, or the QR code that holds them."""
    text = text.replace(stage.remote.id, "ID").replace(stage.remote.code, "CODE")
    return re.sub(r"<svg [^>]*QR code.*?</svg>", "QR", text)


def first_difference(ours, theirs):
    """A few words around it, or nothing if there is none."""
    one, other = "\n".join(ours), "\n".join(theirs)
    if one == other:
        return "" if ours == theirs else "the same text, in other frames"
    at = next(
        (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )
    return f"{one[max(at - 150, 0) : at + 150]!r} against {other[max(at - 150, 0) : at + 150]!r}"

"""Keeping one socket up to date."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from katabasis.engine.refusal import Refusal
from katabasis.play.live import LiveTable, Watcher
from katabasis.web.errors import error_json, status_of

REFUSED = 4000

Draw = Callable[[], list[str]]
Answer = Callable[[str], Awaitable[str]]


async def keep_current(
    socket: WebSocket, live: LiveTable, token: str, draw: Draw, answer: Answer | None = None
) -> None:
    """Send the messages that `draw` makes at each change: none, if this screen has nothing new."""
    with live.watched_by(token) as watcher:
        tasks = [
            asyncio.create_task(_push(socket, live, watcher, draw)),
            asyncio.create_task(_listen(socket, answer)),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    with suppress(WebSocketDisconnect):
        if _is_open(socket):
            await socket.send_text(error_json(refusal))
            await socket.close(REFUSED + status_of(refusal))


async def _push(socket: WebSocket, live: LiveTable, watcher: Watcher, draw: Draw) -> None:
    while _is_open(socket):
        await watcher.stale.wait()
        watcher.stale.clear()
        if live.card.deleted:
            raise Refusal("no_table", "This table was deleted.")
        for message in draw():
            await _send(socket, message)


async def _listen(socket: WebSocket, answer: Answer | None) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        text = message.get("text")
        # Pages cannot see the protocol's own pings, so they send their own to learn that they are offline.
        if text == "ping":
            await _send(socket, "pong")
        elif text and answer:
            # Cancelled in mid-commit by a closing socket, a move would be on the disk and not in memory.
            await asyncio.shield(_reply(socket, answer, text))


async def _reply(socket: WebSocket, answer: Answer, text: str) -> None:
    await _send(socket, await answer(text))


async def _send(socket: WebSocket, text: str) -> None:
    """Either task may be the first to find the socket gone."""
    with suppress(WebSocketDisconnect):
        if _is_open(socket):
            await socket.send_text(text)


def _is_open(socket: WebSocket) -> bool:
    return socket.application_state == socket.client_state == WebSocketState.CONNECTED

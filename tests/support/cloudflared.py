"""Stands in for cloudflared and for Cloudflare's edge, on loopback. It logs what the test writes to `log`.

The edge is an HTTPS proxy that answers for any name itself, so no client ever looks one up.
"""

import asyncio
import os
import ssl
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

FOLDER = Path(sys.argv[0]).parent
FORWARDED = b"X-Forwarded-Proto: https\r\nX-Forwarded-For: 203.0.113.7\r\n"


async def pour(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
            await writer.drain()
    writer.close()


async def forward(origin, tls, reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await writer.start_tls(tls)
        head = (await reader.readuntil(b"\r\n\r\n")).replace(b"Connection: keep-alive", b"Connection: close")
        answers, asks = await asyncio.open_connection(origin.hostname, origin.port)
        asks.write(head[:-2] + FORWARDED + b"\r\n")
        await asyncio.gather(pour(reader, asks), pour(answers, writer))


async def main():
    assert sys.argv[1:3] == ["tunnel", "--url"]
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(FOLDER / "edge.pem")
    edge = await asyncio.start_server(partial(forward, urlsplit(sys.argv[3]), tls), "127.0.0.1", 0)
    with (FOLDER / "log").open("w+") as log:
        (FOLDER / "starting").write_text(f"{os.getpid()} {edge.sockets[0].getsockname()[1]}")
        (FOLDER / "starting").rename(FOLDER / "running")
        while (line := log.readline()) != "exit\n":
            print(line, end="", file=sys.stderr, flush=True)
            await asyncio.sleep(0 if line else 0.02)


asyncio.run(main())

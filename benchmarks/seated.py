"""Tables of players on loopback, as light as they can be so that the server is what is timed."""

import asyncio
import json
import time
from collections.abc import Iterator
from typing import Any

from websockets.asyncio.client import connect

Json = dict[str, Any]

_NOT_TOLD = 2**62


class Phone:
    """One browser: a kept-alive connection for its taps, and a socket for its screen."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port = port
        self.cookie = cookie
        self.sends_to = "/send"
        self.seen = -1
        self.changed = asyncio.Event()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: Json) -> Json:
        reply: Json = json.loads(await self._request("POST", path, json.dumps(body).encode()))
        assert reply["ok"], reply
        return reply

    async def get(self, path: str) -> str:
        return (await self._request("GET", path, b"")).decode()

    async def _request(self, method: str, path: str, content: bytes) -> bytes:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        body = await reader.readexactly(int(headers["content-length"]))
        assert " 200 " in status, body
        return body

    async def send(self, line: Json) -> Json:
        return await self.post(self.sends_to, line)

    async def watch(self, path: str) -> None:
        address, cookie = f"ws://127.0.0.1:{self.port}{path}", {"Cookie": self.cookie}
        self._socket = await connect(address, additional_headers=cookie, proxy=None, max_size=None)
        self._listening = asyncio.create_task(self._listen())
        await self.has_seen(0)

    async def has_seen(self, revision: int) -> None:
        while self.seen < revision:
            self.changed.clear()
            await self.changed.wait()

    async def _listen(self) -> None:
        async for text in self._socket:
            if message := json.loads(text):
                self.seen = _NOT_TOLD if message["seen"] is None else message["seen"]
                self.changed.set()

    async def close(self) -> None:
        await self._socket.close()
        if self._streams:
            self._streams[1].close()


Taps = Iterator[tuple[Phone, Json]]


class Party:
    """The screens at one table, and the taps that they make in turn."""

    def __init__(self, taps: Taps, screens: list[Phone]) -> None:
        self.screens = screens
        self.revision = screens[0].seen
        self._taps = taps
        self._turn = asyncio.Lock()

    async def tap(self) -> float:
        """Return the seconds from one tap until every screen has been sent its effect.

        A phone in a game with a GM is told no revision. It is rendered with the host's screen,
        before either is sent anything, so the host's socket stands for it.
        """
        async with self._turn, asyncio.timeout(60):
            phone, line = next(self._taps)
            self.revision += 1
            start = time.perf_counter()
            sending = phone.send(line | {"request": str(self.revision)})
            _, end = await asyncio.gather(sending, self._all_have_seen())
        return end - start

    async def _all_have_seen(self) -> float:
        for screen in self.screens:
            await screen.has_seen(self.revision)
        return time.perf_counter()

    async def close(self) -> None:
        await asyncio.gather(*(screen.close() for screen in self.screens))

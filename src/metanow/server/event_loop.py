"""The event loop that the server runs on, which on Windows is not the usual one.

The usual one there closes a listener for good if a visitor hangs up just as they are being let in
(CPython issue 93821), which phones do. The other one survives that, but fails outright if it is
given more than 512 sockets, so its listeners turn away those that would be too many.
"""

import asyncio
import socket
import sys
from collections.abc import Coroutine
from typing import Any, ClassVar

MOST_CONNECTIONS_ON_WINDOWS = 480


class _CappedListener(socket.socket):
    _connections: ClassVar[list[socket.socket]] = []
    """Those of all listeners, since they share one loop."""

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._connections[:] = [it for it in self._connections if it.fileno() != -1]
        if len(self._connections) >= MOST_CONNECTIONS_ON_WINDOWS:
            connection.close()
            raise ConnectionAbortedError
        self._connections.append(connection)
        return connection, address


def fit_for_the_loop(listener: socket.socket) -> socket.socket:
    if sys.platform == "win32":
        return _CappedListener(listener.family, listener.type, listener.proto, listener.detach())
    return listener


def run(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main)

"""Making the closing of Metanow's window, or logging out, as clean a stop as Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    import threading
    from ctypes import wintypes

    _CLOSE, _LOG_OFF, _SHUT_DOWN = 2, 5, 6
    _stopped = threading.Event()

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
    def _on_console_event(event: int) -> bool:
        """Windows calls this on a thread of its own, and ends the process once it returns."""
        if event not in (_CLOSE, _LOG_OFF, _SHUT_DOWN):
            return False
        signal.raise_signal(signal.SIGINT)
        return _stopped.wait()

    @contextmanager
    def stopping_with_the_window() -> Iterator[None]:
        set_handler = ctypes.windll.kernel32.SetConsoleCtrlHandler
        _stopped.clear()
        set_handler(_on_console_event, True)
        try:
            yield
        finally:
            _stopped.set()
            set_handler(_on_console_event, False)

else:

    @contextmanager
    def stopping_with_the_window() -> Iterator[None]:
        """Closing the terminal hangs up on the server, which `nohup` may have told to play on."""
        if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        yield

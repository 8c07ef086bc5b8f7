"""Metanow as in a Windows console, where the number of an event on standard input raises it.

Windows has no signals to send, so this calls what the console itself calls in the process.
"""

import ctypes
import os
import threading

CTRL_C, CLOSE_WINDOW = 0, 2


def _raise_event(events):
    event = int(os.read(events, 1) or CLOSE_WINDOW)
    ctypes.windll.kernelbase.CtrlRoutine(event)
    if event == CLOSE_WINDOW:
        os._exit(1)  # As Windows does, once the handlers have returned.


if __name__ == "__main__":
    from metanow.cli.main import main

    # A process that was started with no console inherits the order to ignore Ctrl-C.
    ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    # While a thread waits on standard input itself, loading a library can hang.
    events = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_raise_event, args=(events,), daemon=True).start()
    main(prog_name="metanow")

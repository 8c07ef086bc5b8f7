"""Stands in for `cloudflared`: it logs as that does, and connects to nothing.

Run as a program, it notes how it was started, and then logs what a test writes to a pipe.
"""

import json
import os
import sys
import time
from pathlib import Path

NAME = "quiet-river-test.trycloudflare.com"
CONNECTED = "INF Registered tunnel connection connIndex=0 location=lhr01 protocol=quic"
DROPPED = "INF Retrying connection in up to 1s connIndex=0"
ANNOUNCED = (
    "INF Thanks. See the terms (https://www.cloudflare.com/website-terms/)",
    "INF Requesting new quick Tunnel on trycloudflare.com...",
    f"INF |  https://{NAME}        |",
)


class StandIn:
    def __init__(self, folder):
        self._folder = folder
        self.program = folder / "cloudflared"
        self.program.write_text(
            f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n'
        )
        self.program.chmod(0o755)
        os.mkfifo(folder / "orders")

    def log(self, *lines):
        """Have it log these lines. It ends at the line "exit"."""
        (self._folder / "orders").write_text("".join(f"{line}\n" for line in lines))

    @property
    def started(self):
        return json.loads((self._folder / "started.json").read_text())

    @property
    def is_running(self):
        try:
            os.kill(self.started["pid"], 0)
        except ProcessLookupError:
            return False
        return True


def main(folder, *arguments):
    settings = [name for name in os.environ if name.startswith("TUNNEL_")]
    started = {"pid": os.getpid(), "arguments": arguments, "settings": settings}
    (Path(folder) / "started.json").write_text(json.dumps(started))
    # Open for writing too, the pipe does not end between one order and the next.
    with open(os.open(Path(folder) / "orders", os.O_RDWR)) as orders:
        for line in orders:
            if line == "exit\n":
                sys.exit(1)
            sys.stderr.write(f"{time.strftime('%Y-%m-%dT%H:%M:%SZ')} {line}")
            sys.stderr.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])

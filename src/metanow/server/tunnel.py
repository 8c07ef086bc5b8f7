"""Running Cloudflare's `cloudflared` for a quick tunnel, and following what it logs.

docs/programming/club-server.md lists what is assumed of that program.
"""

import atexit
import os
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.base.whole_files import write_file
from metanow.hosting.internet import State

SECONDS_TO_CONNECT = 60.0
_SECONDS_TO_STOP = 1

# An app that is double-clicked has a bare PATH, and a running one misses what an installer adds.
_USUAL_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
)
_HOW_TO_INSTALL = {
    "win32": "In PowerShell, type “winget install --id Cloudflare.cloudflared”",
    "darwin": "In Terminal, with Homebrew, type “brew install cloudflared”",
}
_ELSEWHERE = "Install the package for your system from pkg.cloudflare.com"

# Each is matched from the start of a line, since later parts of one may quote a visitor.
_ADDRESS = re.compile(r"\S+ INF \|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s")
_CONNECTED = re.compile(r"\S+ INF (Registered tunnel connection|Connection \S+ registered)")
_DROPPED = re.compile(r"\S+ INF Retrying connection")
_ROUTINE = re.compile(r"\S+ (INF|DBG) ")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_LONGEST_COMPLAINT = 300


@dataclass(frozen=True)
class TunnelNews:
    state: State
    url: str | None = None
    fault: str = ""


def find_cloudflared() -> str:
    if chosen := os.environ.get("METANOW_CLOUDFLARED"):
        found = shutil.which(chosen)
    else:
        usual = filter(os.path.isabs, map(os.path.expandvars, _USUAL_FOLDERS))
        found = shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *usual]))
    if found is None:
        raise MetanowError(
            "no_cloudflared",
            "This needs Cloudflare’s free program cloudflared, which is not on this computer. "
            f"{_HOW_TO_INSTALL.get(sys.platform, _ELSEWHERE)}. Then try again: "
            "Metanow need not be restarted.",
        )
    return found


class Tunnel:
    """One run of the program. `tell` is called from other threads, and last with a failure."""

    def __init__(
        self, program: str, to: str, config: Path, tell: Callable[[TunnelNews], object]
    ) -> None:
        self._tell = tell
        self._complaint = ""
        # The user's own settings could send the traffic elsewhere, or silence the log.
        write_file(config, b"no-autoupdate: true\n", replace=True)
        settings = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        try:
            self._process = subprocess.Popen(
                [program, "tunnel", "--config", str(config), "--no-autoupdate", "--url", to],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=settings,
                encoding="utf-8",
                errors="replace",
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as fault:
            raise MetanowError(
                "no_cloudflared", f"{program} cannot be run: {fault.strerror}. Install it again."
            ) from fault
        atexit.register(self.stop)
        self._patience = threading.Timer(SECONDS_TO_CONNECT, self._give_up)
        self._patience.daemon = True
        self._patience.start()
        threading.Thread(target=self._follow, daemon=True).start()

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._patience.cancel()
        self._process.terminate()
        try:
            self._process.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:  # It would wait half a minute for open pages.
            self._process.kill()
            self._process.wait()

    def _give_up(self) -> None:
        self._fail("Cloudflare did not answer in time. This network may be blocking tunnels.")

    def _fail(self, what: str) -> None:
        said = f" cloudflared said: {self._complaint}" if self._complaint else ""
        self._tell(TunnelNews("failed", fault=what + said))

    def _follow(self) -> None:
        url, has_connected = None, False
        assert self._process.stdout
        with self._process.stdout as log:
            for line in (_COLOURS.sub("", it) for it in log):
                if url is None and (found := _ADDRESS.match(line)):
                    url = found[1]
                elif url and _CONNECTED.match(line):
                    has_connected, self._complaint = True, ""
                    self._patience.cancel()
                    self._tell(TunnelNews("open", url))
                elif has_connected and _DROPPED.match(line):
                    self._tell(TunnelNews("reconnecting", url))
                elif line.strip() and not _ROUTINE.match(line):
                    self._complaint = line.strip()[:_LONGEST_COMPLAINT]
        self._fail(
            "The tunnel has stopped."
            if has_connected
            else "No tunnel could be made. Check this computer’s internet connection."
        )

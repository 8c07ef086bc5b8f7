"""A real Metanow server on loopback, for tests and for the screenshots."""

import os
import re
import signal
import ssl
import subprocess
import sys

import httpx

from scripts.ensure_chromium import find_chromium
from tests import windows_console

ON_WINDOWS = sys.platform == "win32"
PHONE_HOST = "laptop.local"
"""Chromium maps this name to loopback, so that a phone's page is no secure context."""

# The first four build a window's toolbar in processes of their own, which costs more than most
# pages do, and the next two start processes and frames that no test needs. This list replaces
# Playwright's, so the rest repeat what matters of that.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,RenderDocument,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)

# Left to itself, httpx loads every root certificate for each request, even over plain HTTP.
_REQUEST = {"timeout": 60, "trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


class Server:
    def __init__(self, data, addresses="127.0.0.2", program=("-m", "metanow")):
        self._addresses, self._program = addresses, program
        self.data = data
        self.port = 0
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        program = ["-P", windows_console.__file__] if ON_WINDOWS else self._program
        command = [sys.executable, *program, "serve", "--no-browser"]
        self._process = subprocess.Popen(
            [*command, "--data", str(self.data), "--port", str(self.port)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            # The "local network" is a second loopback address: no test leaves this machine.
            env={**os.environ, "METANOW_ADDRESS": self._addresses},
        )
        for line in self._process.stdout:
            if found := re.search(r"(http://\S+:(\d+))/\?token=(\S+)", line):
                self.link, self.url, self.port, self.token = found[0], *found.groups()
                return
        raise RuntimeError("the server printed no link")

    def stop(self, by=signal.SIGINT):
        """Stop it as Ctrl-C does. For any other signal, Windows closes its window."""
        if not self.is_running:
            return
        if ON_WINDOWS:
            event = windows_console.CTRL_C if by == signal.SIGINT else windows_console.CLOSE_WINDOW
            self._process.communicate(str(event), timeout=60)
        else:
            self._process.send_signal(by)
            self._process.communicate(timeout=30)

    def wait(self):
        """Wait for it to stop by itself, and return its exit status."""
        self._process.communicate(timeout=60)
        return self._process.returncode

    def restart(self):
        self.stop()
        self.start()

    @property
    def is_running(self):
        return self._process.returncode is None

    @property
    def pid(self):
        return self._process.pid

    def cookie(self):
        """Return the host's cookie, as a browser would send it."""
        return _cookie_from(httpx.get(self.link, **_REQUEST))

    def post(self, path, body):
        headers = {"Authorization": f"Bearer {self.token}"}
        reply = httpx.post(self.url + path, json=body, headers=headers, **_REQUEST).json()
        assert reply["ok"], reply
        return reply

    def create(self, scenario):
        """Make a campaign from a scenario's keys, and return its name."""
        return self.post("/api/campaigns", scenario)["name"]

    def do(self, slug, verb, /, **fields):
        return self.post(f"/api/campaigns/{slug}/do", {"do": verb, **fields})

    def ask(self, slug, what, /, **fields):
        return self.post(f"/api/campaigns/{slug}/ask", {"ask": what, **fields})

    def invite(self, slug):
        """Open the invitation, and return the link as a phone would reach it."""
        code = self.post(f"/table/{slug}/invite", {})["code"]
        return f"http://{PHONE_HOST}:{self.port}/j/{code}"

    def join(self, slug, name):
        """Take a seat by the invitation, and return its cookie."""
        invitation = self.invite(slug).replace(PHONE_HOST, "127.0.0.1")
        return _cookie_from(httpx.post(invitation, json={"name": name}, **_REQUEST))


def _cookie_from(response):
    return response.headers["set-cookie"].partition(";")[0]


def launch_chromium(playwright, *switches):
    rules = f"MAP {PHONE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(),
        args=[
            f"--host-resolver-rules={rules}",
            "--no-proxy-server",
            f"--disable-features={_UNWANTED}",
            *switches,
        ],
    )

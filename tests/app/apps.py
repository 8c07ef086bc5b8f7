"""The built apps, run as on a computer that has no Python, and with a stand-in for its browser."""

import os
import shutil
import subprocess
import time

from scripts.ensure_platforms import ROOT, WINDOWS_PYTHON, windows_path, wine_environment

PATIENCE = 180


class LinuxApp:
    built = ROOT / "dist/Metanow"

    def __init__(self, home):
        self.home, self.data, self._opened = home, home / "data", home / "opened.txt"
        self._started = []
        self._prepare()

    def _prepare(self):
        browser = self.home / "browser"
        # It notes nothing if it is given the app's libraries, with which a real one might fail.
        browser.write_text('#!/bin/sh\n[ -n "$LD_LIBRARY_PATH" ] || echo "$1" > ~/opened.txt\n')
        browser.chmod(0o755)
        self.program = self.command_line = [self.built / "Metanow"]
        self.environment = {
            "HOME": str(self.home),
            "PATH": str(self.home),
            "TMPDIR": str(self.home),
            "BROWSER": str(browser),
            "METANOW_DATA": str(self.data),
        }

    def local_path(self, uri):
        return uri.removeprefix("file://")

    def _start(self, line, output):
        streams = {"stdin": subprocess.PIPE, "stdout": output, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(line, cwd=self.home, env=self.environment, **streams)
        self._started.append(process)
        return process

    def says(self, *words):
        process = self._start([*self.command_line, *words], subprocess.PIPE)
        said = process.communicate(timeout=PATIENCE)[0].decode(errors="replace")
        assert process.returncode == 0, said
        return said

    def double_click(self):
        """Return the process, and the address at which it opened the browser."""
        self._opened.unlink(missing_ok=True)
        process = self._start(self.program, subprocess.PIPE)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self._opened.exists() and (noted := self._opened.read_text()).endswith("\n"):
                return process, noted.strip()
            time.sleep(0.02)
        raise AssertionError(f"no browser was opened, and the exit status is {process.poll()}")

    def close(self):
        for process in self._started:
            process.kill()
            process.wait()


class WindowsApp(LinuxApp):
    built = ROOT / "build/wine/dist/Metanow"

    def _prepare(self):
        # These two are part of Windows, but Wine lacks one and has too little of the other.
        for name in ("bcryptprimitives.dll", "ucrtbase.dll"):
            if not (self.built / name).exists():
                shutil.copy(WINDOWS_PYTHON / name, self.built)
        browser = self.home / "browser.bat"
        browser.write_text(f'@>"{windows_path(self._opened)}" echo %*\r\n')
        wine = shutil.which("wine")
        self.program = [wine, self.built / "Metanow.exe"]
        self.command_line = [wine, self.built / "metanow-cli.exe"]
        # With no screen no dialog can be shown, so none waits to be dismissed.
        unwanted = ("WINEPATH", "PYTHON", "DISPLAY", "WAYLAND_DISPLAY")
        kept = {key: it for key, it in wine_environment().items() if not key.startswith(unwanted)}
        self.environment = kept | {
            "PATH": os.defpath,  # Wine needs this, and does not pass it on.
            "BROWSER": windows_path(browser),
            "METANOW_DATA": windows_path(self.data),
        }

    def local_path(self, uri):
        drive, path = uri.removeprefix("file:///").split(":", 1)
        return f"{self.environment['WINEPREFIX']}/dosdevices/{drive.lower()}:{path}"

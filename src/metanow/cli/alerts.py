"""Telling the host something when there is neither a terminal nor a page to say it in."""

import contextlib
import html
import os
import subprocess
import sys
import tempfile
import webbrowser
from pathlib import Path

_TITLE = "Metanow"


def alert(text: str) -> None:
    """Show the text in the system's own dialog or, failing that, in the browser."""
    print(text, file=sys.stderr)
    if show_dialog(text):
        return
    page = f'<!doctype html><meta charset="utf-8"><title>{_TITLE}</title>'
    page += "".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n"))
    with contextlib.suppress(OSError):
        handle, name = tempfile.mkstemp(".html", "metanow-")
        with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
            file.write(page)
        webbrowser.open(Path(name).as_uri())


if sys.platform == "win32":
    import ctypes

    _WARNING_IN_FRONT = 0x30 | 0x10000
    _OK = 1

    def show_dialog(text: str) -> bool:
        """Wait until it is dismissed, and say whether it could be shown."""
        return bool(ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _WARNING_IN_FRONT) == _OK)

else:

    def show_dialog(text: str) -> bool:
        """Wait until it is dismissed, and say whether it could be shown."""
        script = ("on run argv", f'display alert "{_TITLE}" message (item 1 of argv)', "end run")
        for line in (
            ("osascript", *(word for step in script for word in ("-e", step)), text),
            ("zenity", "--warning", "--no-markup", f"--title={_TITLE}", f"--text={text}"),
            ("kdialog", "--title", _TITLE, "--sorry", text),
        ):
            with contextlib.suppress(OSError):
                if subprocess.run(line, capture_output=True).returncode == 0:
                    return True
        return False

"""How the app starts: as the command line if given arguments, and otherwise with no window."""

import os
import subprocess
import sys
import traceback
import webbrowser
from pathlib import Path

from metanow.base.errors import MetanowError
from metanow.cli.alerts import alert, show_dialog

_HANDED_ON = "METANOW_HANDED_ON"


def start() -> None:
    _restore_library_path()
    words = sys.argv[1:]
    dropped = len(words) == 1 and words[0].endswith(".metanow")
    in_terminal = sys.stderr is not None and sys.stderr.isatty()
    if in_terminal or (words and not dropped):
        _run_command_line()
    elif sys.platform == "darwin" and _HANDED_ON not in os.environ:
        _hand_on()
    else:
        sys.exit(serve_with_no_window(Path(words[0]) if dropped else None))


def _restore_library_path() -> None:
    """The app points this at its own libraries, with which a browser might not start."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


def _run_command_line() -> None:
    from metanow.cli.main import main

    if sys.stdout is None:  # Only Windows does this, to a program that has no terminal.
        alert("Metanow.exe is for double-clicking. In a terminal, use metanow-cli.exe beside it.")
        sys.exit(2)
    main(prog_name="metanow")


def _hand_on() -> None:
    """macOS ignores a double-click on an app that is running, so a copy of it does the running."""
    marks = {_HANDED_ON: "1", "PYINSTALLER_RESET_ENVIRONMENT": "1"}
    line = [sys.executable, *sys.argv[1:]]
    subprocess.Popen(line, env=os.environ | marks, start_new_session=True)


def serve_with_no_window(campaign: Path | None) -> int:
    """Serve until stopped, and return the exit status. Nothing that is printed would be seen."""
    log = _keep_a_log()
    try:
        _serve(campaign)
    except MetanowError as refusal:
        cause = refusal.message.replace("`", "")
    except OSError as fault:
        traceback.print_exc()
        cause = f"{fault.strerror}: {fault.filename}" if fault.filename else str(fault)
        cause += "\n\nCheck that the disk has room, and that you may write to that folder."
    except (Exception, SystemExit) as fault:
        traceback.print_exc()
        cause = f"{type(fault).__name__}: {fault}\n\nUnpack the whole of the app afresh."
        cause += f" If that does not help, the details are in {log}." if log else ""
    else:
        return 0
    alert(f"Metanow could not start.\n\n{cause}")
    return 1


def _serve(campaign: Path | None) -> None:
    from metanow.cli.main import prepare_process

    prepare_process()
    from metanow.campaign.folder import DataFolder
    from metanow.cli.shell import USUAL_PORT
    from metanow.server.launch import launch

    webbrowser.register("words", None, _NoBrowser())
    # What it would say holds the host's key, which belongs in no log.
    launch(
        DataFolder(),
        campaign=campaign,
        port=USUAL_PORT,
        lan=False,
        browser=True,
        say=lambda _: None,
    )


class _NoBrowser(webbrowser.BaseBrowser):
    """Tried after every real browser, so that Metanow never runs with no way to reach it."""

    def open(self, url: str, new: int = 0, autoraise: bool = True) -> bool:
        return url.startswith("http") and show_dialog(
            f"Metanow is running, but could not open a browser. Go to this address in one:\n\n{url}"
        )


def _keep_a_log() -> Path | None:
    """Send all that is printed to a file, and return its path if it could be made."""
    import platformdirs

    path = platformdirs.user_log_path("metanow", appauthor=False) / "metanow.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        sys.stdout = sys.stderr = path.open("a", 1, "utf-8", "backslashreplace")
    except OSError:
        sys.stdout = sys.stderr = Path(os.devnull).open("w", errors="replace")  # noqa: SIM115
        return None
    return path

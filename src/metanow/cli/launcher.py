"""A file to double-click, for hosts who would rather not meet a terminal again."""

import re
import shlex
import sys
from pathlib import Path

import click

from metanow.base.whole_files import write_file
from metanow.cli.output import confirm
from metanow.cli.shell import command, data_folder

_ICON = Path(__file__).parents[1] / "screens/static/icon.svg"


@command("launcher", example="metanow launcher\nmetanow launcher --lan --in Games")
@click.option(
    "--in",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Put it here, and not on the desktop.",
)
@click.option("--lan", is_flag=True, help="Have it let phones on your network join.")
def launcher(folder: Path | None, lan: bool) -> None:
    """Put a launcher on your desktop, to double-click from now on."""
    import platformdirs

    # A double-click has neither the terminal's PATH nor its variables, so everything is spelt out.
    is_app = getattr(sys, "frozen", False)
    program = [sys.executable] if is_app else [sys.executable, "-m", "metanow"]
    words = [*program, "--data", str(data_folder().path)]
    name, text = launcher_for(sys.platform, [*words, "--lan"] if lan else words)
    path = (folder or platformdirs.user_desktop_path()) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, text.encode(errors="surrogateescape"), replace=True)
    path.chmod(0o755)
    confirm(f"Made {path}. Double-click it to start Metanow, and close its window to stop.", path)


def launcher_for(platform: str, words: list[str]) -> tuple[str, str]:
    """Return the name and the text of a file that runs this command on that system."""
    if platform == "win32":
        line = " ".join(f'"{word}"' for word in words).replace("%", "%%")
        lines = ("@echo off", "chcp 65001 >nul", "title Metanow", f"{line} || pause")
        return "Metanow.bat", "".join(f"{it}\r\n" for it in lines)
    if platform == "darwin":
        return "Metanow.command", f"#!/bin/sh\nexec {shlex.join(words)}\n"
    return "Metanow.desktop", (
        "[Desktop Entry]\nType=Application\nName=Metanow\nTerminal=true\nCategories=Game;\n"
        f"Icon={_ICON}\nExec={' '.join(map(_for_desktop_entry, words))}\n"
    )


def _for_desktop_entry(word: str) -> str:
    """Quote an argument. The format unescapes twice: once as a value, and once as a command."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return '"' + quoted.replace("\\", "\\\\").replace("\n", "\\n") + '"'


COMMANDS = [launcher]

"""Run Windows Python on this checkout: `python -m scripts.run_under_wine -m pytest tests/cli`."""

import subprocess
import sys

from scripts.ensure_platforms import (
    ROOT,
    TOOLS,
    WINDOWS_LIBRARIES,
    WINDOWS_PYTHON,
    ensure_platforms,
    windows_path,
    wine_environment,
)


def main(arguments: list[str]) -> int:
    ensure_platforms()
    environment = wine_environment() | {
        "PYTHONPATH": ";".join(map(windows_path, (ROOT / "src", WINDOWS_LIBRARIES))),
        # Compiled files hold paths, so the two systems must not share them.
        "PYTHONPYCACHEPREFIX": windows_path(TOOLS / "windows-bytecode"),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Compiling at every start triples the time.
    line = ["wine", str(WINDOWS_PYTHON / "python.exe"), *arguments]
    # Windows Python cannot start if Wine hands it a file to write to, so it is given a pipe.
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(line, env=environment, bufsize=0, **streams) as process:
        process.stdin.close()
        while printed := process.stdout.read(4096):
            sys.stdout.buffer.write(printed)
            sys.stdout.buffer.flush()
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

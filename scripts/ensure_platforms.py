"""Install what `make test-platforms` needs: Firefox, WebKit, and Windows Python under Wine.

Debian's packages go on the system, and the rest in the user's cache folder, which can be deleted.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs
from uv import find_uv_bin

from scripts.system_packages import apt_install, is_root_on_debian

ROOT = Path(__file__).parents[1]
TOOLS = platformdirs.user_cache_path("metanow-checks")
GECKODRIVER = TOOLS / "geckodriver/bin/geckodriver"
WINDOWS_PYTHON = TOOLS / "windows-python"
WINDOWS_LIBRARIES = TOOLS / "windows-libraries"
WINE_PREFIX = TOOLS / "wine"

_GECKODRIVER_VERSION = "0.37.1"
_PYTHON_VERSION = "3.11"  # Later ones call functions that Wine 8 lacks.
_DEBIAN_PACKAGE_OF = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xauth": "xauth",
    "wine": "wine wine64",
    "ld": "binutils",
}
# Libraries written in Rust need one function that Wine 8 lacks. This forwards it to its older twin.
_RANDOM_BYTES = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine_environment() -> dict[str, str]:
    folders = (WINDOWS_PYTHON, WINDOWS_PYTHON / "Library/bin")
    return os.environ | {
        "WINEPREFIX": str(WINE_PREFIX),
        "WINEPATH": ";".join(map(windows_path, folders)),
        "WINEDEBUG": "-all",
        # No .NET, no browser and no desktop menus; and the real C runtime, which NumPy needs.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",  # Wine spells file names in the locale's encoding.
    }


def _run(*line: str | Path, env: dict[str, str] | None = None) -> None:
    subprocess.run(line, check=True, env=env, cwd=ROOT, stdin=subprocess.DEVNULL, timeout=1200)


def _from_conda_forge(folder: Path, package: str, *options: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit(f"Install micromamba, which is needed to fetch {package} from conda-forge.")
    line = ("micromamba", "create", "-q", "-y", "-p", folder, "--override-channels")
    _run(
        *line, "-c", "conda-forge", *options, package, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}
    )


def _install_system_packages() -> None:
    missing = " ".join(it for name, it in _DEBIAN_PACKAGE_OF.items() if not shutil.which(name))
    if missing and not is_root_on_debian():
        sys.exit(f"These checks run on Debian. As root, type: apt-get install {missing}")
    if missing:
        apt_install("--no-install-recommends", *missing.split())


def _install_geckodriver(folder: Path) -> None:
    _from_conda_forge(folder, f"geckodriver={_GECKODRIVER_VERSION}")


def _install_windows_python(folder: Path) -> None:
    _from_conda_forge(folder, f"python={_PYTHON_VERSION}", "--platform", "win-64")
    # Windows would take this folder, which micromamba makes, for `Lib`.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    definition = folder / "bcryptprimitives.def"
    definition.write_text(_RANDOM_BYTES)
    _run(
        "ld",
        "-m",
        "i386pep",
        "--shared",
        "-e",
        "0",
        "-o",
        definition.with_suffix(".dll"),
        definition,
    )


def _install_windows_libraries(folder: Path) -> None:
    _run(
        *(find_uv_bin(), "pip", "install", "--quiet", "--system-certs", "--python", sys.executable),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON_VERSION),
        *("--target", folder, "-c", "constraints.txt", "-r", "pyproject.toml"),
        *("--extra", "dev", "--extra", "app"),
    )


def _make_wine_prefix(_: Path) -> None:
    for line in (("wineboot", "--init"), ("wine", "winecfg", "-v", "win10"), ("wineserver", "-w")):
        _run(*line, env=wine_environment())


def _ensure(folder: Path, install: Callable[[Path], None], recipe: str) -> None:
    """Fill a folder afresh, unless it was filled to the end by the same recipe."""
    stamp = folder / f".made-{hashlib.sha256(recipe.encode()).hexdigest()[:16]}"
    if not stamp.exists():
        print(f"Setting up {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        install(folder)
        stamp.touch()


def ensure_platforms() -> None:
    _install_system_packages()
    TOOLS.mkdir(parents=True, exist_ok=True)
    _ensure(GECKODRIVER.parents[1], _install_geckodriver, _GECKODRIVER_VERSION)
    _ensure(WINDOWS_PYTHON, _install_windows_python, _PYTHON_VERSION)
    _install_windows_libraries(WINDOWS_LIBRARIES)  # It does nothing if all are there.
    _ensure(WINE_PREFIX, _make_wine_prefix, "Windows 10")


if __name__ == "__main__":
    try:
        ensure_platforms()
    except subprocess.SubprocessError as failure:
        sys.exit(str(failure))

"""Make sure that the browser tests have Chromium and, where it can be installed, nginx."""

import os
import shutil
import subprocess
import sys

from scripts.system_packages import apt_install, is_root_on_debian

# The shell is Chromium with no window around the page, and opens a page in much less time.
_SHELL = "chromium-headless-shell"
_NAMES = (_SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    """Return the path of the system's Chromium. None leaves Playwright to use its own."""
    if chosen := os.environ.get("METANOW_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"METANOW_CHROMIUM is {chosen}: no such program.")
    return next(filter(None, map(shutil.which, _NAMES)), None)


def main() -> None:
    if is_root_on_debian() and not (shutil.which(_SHELL) or os.environ.get("METANOW_CHROMIUM")):
        apt_install(_SHELL)
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if is_root_on_debian() and not (shutil.which("nginx") or os.path.exists("/usr/sbin/nginx")):
        apt_install("nginx-light")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{failure} Install it by hand. METANOW_CHROMIUM can name a Chromium of yours.")

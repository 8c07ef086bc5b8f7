"""Installing what the checks need from Debian, on a machine where that is ours to do."""

import os
import platform
import subprocess


def is_root_on_debian() -> bool:
    try:
        # Ubuntu's packages of the browsers are only pointers to snaps.
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


def apt_install(*packages: str) -> None:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    apt = ["apt-get", "-qq", "-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=300"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "-y", *packages], check=True, env=quiet)

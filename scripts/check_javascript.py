"""Lint and type-check the pages' scripts, and see that scripts and styles suit older browsers."""

import hashlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = ROOT / "node_modules"
UNCHECKED = ROOT / "scripts/unchecked_javascript.txt"


def install_checkers() -> None:
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = MODULES / f".installed-{digest[:16]}"
    if stamp.exists():
        return
    if not (npm := shutil.which("npm")):
        sys.exit("Checking the pages' scripts needs Node.js 20.19 or newer, with npm. Install it.")
    if subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT).returncode:
        sys.exit("npm could not install ESLint and TypeScript.")
    stamp.touch()


def unchecked_files() -> list[str]:
    lines = UNCHECKED.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def passes_lint() -> bool:
    line = [MODULES / ".bin/eslint", "--max-warnings=0", "src"]
    return subprocess.run(line, cwd=ROOT).returncode == 0


def passes_type_check() -> bool:
    """tsc checks whatever a file imports, so the unchecked files are left out of its report."""
    line = [MODULES / ".bin/tsc", "--pretty", "false"]
    result = subprocess.run(line, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    faults = re.findall(r"^\S.*\n(?: .*\n)*", result.stdout, re.MULTILINE)
    unchecked = tuple(f"{name}(" for name in unchecked_files())
    counted = [fault for fault in faults if not fault.startswith(unchecked)]
    print(*counted, sep="", end="")
    crashed = result.returncode != 0 and not faults
    return not counted and not crashed


def main() -> None:
    if gone := [name for name in unchecked_files() if not (ROOT / name).exists()]:
        sys.exit(f"{UNCHECKED.name} lists files that are gone: {', '.join(gone)}")
    install_checkers()
    if not all([passes_lint(), passes_type_check()]):
        sys.exit(1)
    print("The pages' scripts and styles pass.")


if __name__ == "__main__":
    main()

"""What goes in the app, and what stays out."""

import sys
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from metanow.dates.grammar.languages import LANGUAGES

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src"

# Libraries that we use import these, but only to do things that Metanow never asks of them.
_NEVER_USED = ("pygments", "tkinter", "readline", "numpy.f2py", "numpy.testing", "pydoc_data")


def our_modules() -> list[str]:
    """Return them all, since commands and vocabularies are imported by name as they are needed."""
    paths = (path.relative_to(SOURCE) for path in (SOURCE / "metanow").rglob("*.py"))
    names = (".".join(path.with_suffix("").parts) for path in paths if path.stem != "__main__")
    return sorted(name.removesuffix(".__init__") for name in names)


def our_files() -> list[tuple[str, str]]:
    """Return each template, script, style and example, with the folder that it goes in."""
    return [
        (str(path), str(path.parent.relative_to(SOURCE)))
        for path in sorted((SOURCE / "metanow").rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]


def libraries() -> set[str]:
    """Return the names of what Metanow depends on, directly or not."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found: set[str] = set()

    def follow(lines: Iterable[str], extras: Iterable[str]) -> None:
        for needed in map(Requirement, lines):
            marker, name = needed.marker, canonicalize_name(needed.name)
            applies = not marker or any(marker.evaluate({"extra": it}) for it in ("", *extras))
            if applies and (name not in found or needed.extras):
                found.add(name)
                follow(metadata.requires(name) or (), needed.extras)

    follow(project["dependencies"], ())
    return found


def unwanted_modules() -> list[str]:
    """PyInstaller follows even optional imports, and would take our test tools along."""
    wanted = libraries() | {"metanow"}
    strangers = (
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier()
        and module not in sys.stdlib_module_names
        and wanted.isdisjoint(map(canonicalize_name, owners))
    )
    return [*strangers, *_NEVER_USED]


def is_wanted_file(name: str) -> bool:
    """Babel has data for a thousand locales. Dates are read in a dozen, which inherit from root."""
    path = Path(name)
    return path.parent.name != "locale-data" or path.stem in ("root", *LANGUAGES)

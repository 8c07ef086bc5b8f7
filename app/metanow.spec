# PyInstaller's recipe for the app: `make app`. docs/contributing/app.md gives the reasons.

import sys

from PyInstaller.utils.hooks import copy_metadata

sys.path.insert(0, SPECPATH)
import contents
from metanow import __version__

ICON = str(contents.ROOT / "app/icon.png")

# A library's metadata holds its licence, which must go wherever it does.
licences = [entry for name in sorted(contents.libraries()) for entry in copy_metadata(name)]
found = Analysis(
    ["start.py"],
    pathex=[str(contents.SOURCE)],
    hiddenimports=contents.our_modules(),
    excludes=contents.unwanted_modules(),
    datas=[*contents.our_files(), *licences, (str(contents.ROOT / "LICENSE"), ".")],
)
modules = PYZ(found.pure)


def program(name, *, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(
        modules, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True, upx=False
    )


programs = [program("Metanow", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A program there either always has a terminal or never has, so the command line is a twin.
    programs.append(program("metanow-cli", console=True))

files = [entry for entry in found.datas if contents.is_wanted_file(entry[0])]
folder = COLLECT(*programs, found.binaries, files, name="Metanow", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Metanow.app",
        icon=ICON,
        bundle_identifier="app.metanow",
        version=__version__,
        info_plist={
            "LSUIElement": True,  # Its only window is the browser's, so it stays out of the Dock.
            "NSLocalNetworkUsageDescription": "Players' phones join over your network.",
        },
    )

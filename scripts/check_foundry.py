"""Hold the Foundry export to the published types, and pass it through Foundry's own packer.

Run `python -m scripts.check_foundry`. It needs npm, and installs both in a folder that it deletes.
"""

import json
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import metanow

PACKER = "@foundryvtt/foundryvtt-cli@3.0.3"
TYPES = "@league-of-foundry-developers/foundry-vtt-types@13.345.1"
COMPILER = "typescript@5.8.3"

_TSCONFIG = {
    "compilerOptions": {
        "strict": True,
        "noEmit": True,
        "skipLibCheck": True,
        "target": "esnext",
        "module": "esnext",
        "moduleResolution": "bundler",
        "types": [],
    },
    "files": ["package/src/index.d.mts", "entries.mts"],
}
_REPACK = """
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
await compilePack("sources", "pack");
await extractPack("pack", "extracted");
"""


def exported(folder: Path) -> list[dict[str, Any]]:
    with metanow.create(folder / "orrel.metanow", example="orrel") as campaign:
        campaign.do("reveal", what="memory", of="Gleaners", everybody=True)
        campaign.do("next_day")
        return [json.loads(campaign.export("foundry", who=who)) for who in (None, "Gleaners")]


def typed(entry: dict[str, Any]) -> str:
    """Foundry's numbers for levels and formats are branded, so they must be written by name."""
    text = json.dumps(entry)
    for number, level in ((-1, "INHERIT"), (0, "NONE")):
        named = f"CONST.DOCUMENT_OWNERSHIP_LEVELS.{level}"
        text = text.replace(f'{{"default": {number}}}', f'{{"default": {named}}}')
    text = text.replace('{"format": 1,', '{"format": CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML,')
    return f"({text}) satisfies JournalEntry.CreateData;\n"


def check_types(folder: Path, entries: list[dict[str, Any]]) -> None:
    # Only its own files are fetched. What it depends on is for drawing, and is not on npm.
    packed = run(folder, "npm", "pack", "--silent", TYPES).strip()
    with tarfile.open(folder / packed) as archive:
        archive.extractall(folder, filter="data")
    (folder / "tsconfig.json").write_text(json.dumps(_TSCONFIG))
    page = entries[0]["pages"][0]
    wrong = ({**page, "contents": ""}, {**page, "type": "prose"}, {**page, "text": "Words"})
    refused = (f"// @ts-expect-error\n{typed({'name': 'Wrong', 'pages': [it]})}" for it in wrong)
    (folder / "entries.mts").write_text("".join([*map(typed, entries), *refused]))
    run(folder, "npx", "tsc")


def check_packing(folder: Path, entries: list[dict[str, Any]]) -> None:
    """A compendium's sources also have the key under which each document is stored."""
    keyed = [
        entry
        | {
            "_key": f"!journal!{entry['_id']}",
            "pages": [
                page | {"_key": f"!journal.pages!{entry['_id']}.{page['_id']}"}
                for page in entry["pages"]
            ],
        }
        for entry in entries
    ]
    (folder / "sources").mkdir()
    for entry in keyed:
        (folder / "sources" / f"{entry['_id']}.json").write_text(json.dumps(entry))
    run(folder, "node", "--input-type=module", "--eval", _REPACK)
    extracted = [json.loads(it.read_bytes()) for it in (folder / "extracted").iterdir()]
    for entry in keyed:
        if not any(entry.items() <= it.items() for it in extracted):
            sys.exit(f"“{entry['name']}” did not come out of its pack as it went in.")


def run(folder: Path, *line: str) -> str:
    done = subprocess.run(line, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{done.stdout[:3000]}\n{' '.join(line[:2])} failed.")
    return done.stdout


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        run(folder, "npm", "install", "--silent", "--prefix", ".", PACKER, COMPILER)
        entries = exported(folder)
        check_packing(folder, entries)
        check_types(folder, entries)
    print("Foundry's packer and the published types accept the export.")


if __name__ == "__main__":
    main()

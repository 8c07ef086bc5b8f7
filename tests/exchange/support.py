"""What the tests of import and export share."""

import io
import zipfile

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from metanow.base.errors import MetanowError
from metanow.exchange.choices import Choices
from metanow.exchange.importing import carry_out, preview
from metanow.exchange.obsidian.files import NoteFile, from_browser
from metanow.rules.history.events import events_between


def look(table, content, name="", **choices):
    content = content.encode() if isinstance(content, str) else content
    return preview(table.campaign, content, Choices(**choices), name=name)


def bring(table, content, **choices):
    return carry_out(table.campaign, look(table, content, **choices), "a file")


def vault(notes, name="Vault"):
    """Return a folder of notes, each given by its path without the .md."""
    return from_browser(name, [NoteFile(f"{path}.md", it.encode()) for path, it in notes.items()])


def note(body="", **properties):
    lines = (f"{name.replace('_', '-')}: {value}\n" for name, value in properties.items())
    return f"---\n{''.join(lines)}---\n{body}"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def refusal(code, work, *arguments, **options):
    with pytest.raises(MetanowError) as refused:
        work(*arguments, **options)
    assert refused.value.code == code, refused.value.message
    return refused.value


def events(table):
    with table.campaign.snapshot() as snapshot:
        return list(events_between(snapshot.view))


def dated(table, content, **choices):
    """Return the dates and titles that a file is read as, which must be without a fault."""
    shown = look(table, content, **choices)
    shown.check()
    return [(shown.in_words(event.date), event.title) for event in shown.harvest.events]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(rows):
    """Save rows as LibreOffice does, with a million empty ones after them."""
    sheet = Table(name="Events")
    for cells in rows:
        sheet.addElement(row := TableRow())
        for cell in cells:
            row.addElement(_ods_cell(cell))
        row.addElement(TableCell(numbercolumnsrepeated=16_000))
    sheet.addElement(rest := TableRow(numberrowsrepeated=1_048_000))
    rest.addElement(TableCell(numbercolumnsrepeated=16_384))
    document = OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(sheet)
    document.write(saved := io.BytesIO())
    return saved.getvalue()


def _ods_cell(value):
    if isinstance(value, str):
        cell = TableCell(valuetype="string")
        cell.addElement(P(text=value))
        return cell
    if isinstance(value, int | float):
        return TableCell(valuetype="float", value=value)
    return TableCell(valuetype="date", datevalue=value.isoformat())


def altered(workbook, part, old, new):
    """Return a workbook with some of its XML replaced."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert old.encode() in parts[part]
    parts[part] = parts[part].replace(old.encode(), new.encode(), 1)
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return saved.getvalue()

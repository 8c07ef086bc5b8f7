"""Bringing a file's events into a campaign: first a preview, then one command."""

from dataclasses import replace
from typing import cast

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.campaign.command import Reply
from metanow.campaign.exchange.adding import ImportEvents
from metanow.campaign.exchange.edited import PARTS, PEOPLE, edited_in_play
from metanow.campaign.exchange.merging import Incoming, merge
from metanow.campaign.exchange.records import IMPORTS, Import
from metanow.campaign.fields import clean_line
from metanow.campaign.opened import OpenCampaign
from metanow.campaign.progress import Progress, unwatched
from metanow.dates import Calendar, calendar_of
from metanow.exchange.choices import Choices, sheet_chosen_before, with_earlier_choices
from metanow.exchange.columns import choose_columns
from metanow.exchange.formats.recognising import read_sheet
from metanow.exchange.obsidian.contents import Known, known_in
from metanow.exchange.obsidian.files import VaultFiles
from metanow.exchange.obsidian.reading import vault_sheet
from metanow.exchange.obsidian.vault import Vault, vault_in
from metanow.exchange.preview import ImportPreview
from metanow.exchange.rows import Harvest, read_rows
from metanow.exchange.sheet import Columns, Sheet
from metanow.rules.history.events import tally
from metanow.rules.waves.records import CLOCK
from metanow.rules.waves.timescape import present


def preview(
    campaign: OpenCampaign,
    content: bytes | VaultFiles,
    choices: Choices,
    progress: Progress = unwatched,
    name: str = "",
) -> ImportPreview:
    """`name` is the file's, if it has one."""
    with campaign.snapshot() as snapshot:
        view = snapshot.view
        if (clock := view.get(CLOCK)) is None:
            raise MetanowError(
                "wrong_game", "Dream keeps no history of events. Import into Waves or Joined."
            )
        calendar, now, imports = calendar_of(view), present(view).date, view.all(IMPORTS)
    said = choices
    if vault := vault_in(content, name, choices.columns.get("date", ""), progress):
        with campaign.snapshot() as snapshot:
            known = known_in(snapshot.view)
        sheet, choices = _read_vault(vault, calendar, known, choices, imports)
    else:
        sheet, choices = _read_file(cast(bytes, content), calendar, choices, imports)
    corrects = not (vault and vault.is_a_partys)
    del imports, vault
    columns = choose_columns(sheet, choices.columns)
    harvest = read_rows(sheet, columns, choices, now, progress) if columns.has_date else Harvest()
    with campaign.snapshot() as snapshot:
        incoming = Incoming(
            harvest.events,
            _parts_given(sheet, columns, harvest) if corrects else (),
            choices.read_as(sheet),
            edited_in_play(snapshot.log),
            update=choices.update or choices.overwrite,
            overwrite=choices.overwrite,
            people=harvest.people,
        )
        merged = merge(snapshot.view, incoming)
        limits.check_room(tally(snapshot.view).events + len(merged.new), limits.EVENTS, "events")
    remembered = choices != said
    return ImportPreview(
        sheet, columns, choices, remembered, harvest, incoming, merged, clock.past, now
    )


def _read_file(
    content: bytes, calendar: Calendar, choices: Choices, imports: list[Import]
) -> tuple[Sheet, Choices]:
    sheet = read_sheet(content, calendar, choices.sheet)
    if choices.sheet is None and (tab := sheet_chosen_before(sheet, imports)):
        sheet, choices = read_sheet(content, calendar, tab), replace(choices, sheet=tab)
    return sheet, with_earlier_choices(choices, sheet, imports)


def _read_vault(
    vault: Vault, calendar: Calendar, known: Known, choices: Choices, imports: list[Import]
) -> tuple[Sheet, Choices]:
    """An earlier choice of the property that dates a note holds only if some note here has it."""
    sheet = vault_sheet(vault, calendar, known, choices.columns.get("date", ""))
    earlier = with_earlier_choices(choices, sheet, imports)
    dated_by = earlier.columns.get("date", "")
    if "date" in choices.columns or not dated_by:
        return sheet, earlier
    if not any(note.dated_by(dated_by) for note in vault.notes):
        return sheet, replace(earlier, columns=choices.columns)
    return vault_sheet(vault, calendar, known, dated_by), earlier


def _parts_given(sheet: Sheet, columns: Columns, harvest: Harvest) -> set[str]:
    """A file says nothing of a part for which it has no column, and so cannot empty it."""
    filled = {part for part in PARTS if any(getattr(row, part) for row in harvest.events)}
    if harvest.people:
        filled.add(PEOPLE)
    if sheet.paths:
        filled |= {"text", "causes"}
    return filled | (columns.of.keys() & set(PARTS) if sheet.has_columns else set())


def carry_out(
    campaign: OpenCampaign, shown: ImportPreview, source: str, progress: Progress = unwatched
) -> Reply:
    """Import what the preview shows, as one step to undo. `source` names the file in the log."""
    shown.check()
    command = ImportEvents(
        source=clean_line(source.encode(errors="replace").decode())[: limits.NAME_LENGTH],
        widen=shown.choices.widen,
        incoming=shown.incoming,
        progress=progress,
        request=None,
        seen=None,
    )
    done = campaign.do(command)
    return {key: done[key] for key in ("ok", "imported", "updated", "revision")} | shown.reply()

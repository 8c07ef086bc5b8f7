"""The screens for prompts: drawing some, and editing a table."""

from metanow.base.names import fold
from metanow.campaign.about import EVERY_GAME, WITH_DREAMERS, About
from metanow.campaign.checking import checked
from metanow.campaign.opened import check_allowed
from metanow.campaign.prompts.filling import STAND_INS
from metanow.campaign.prompts.lines import AskPrompt
from metanow.campaign.prompts.tables import PROMPT_TABLES, built_in_tables, find_table, tables_of
from metanow.campaign.seat import Seat
from metanow.screens.screen import Context, PageRequest, Part, screens_in, sees_all

_IN_THE_DIALOG = 3


def _occasion(page: PageRequest) -> dict[str, str]:
    return {name: text for name in ("who", "event", "date") if (text := page.text(name))}


def _draw(page: PageRequest, table: str, count: int) -> list[str]:
    ask = checked(AskPrompt, {"table": table, "count": count} | _occasion(page), view=page.view)
    check_allowed(ask, page.seat, page.view)
    return ask.answer_to(page.seat, page.snapshot)["prompts"]


def _prompts(page: PageRequest) -> Context:
    tables = tables_of(page.view)
    table = find_table(page.view, page.text("table")) if page.text("table") else None
    table = table or next(iter(tables), None)
    drawn = _draw(page, table.name, _IN_THE_DIALOG) if table else []
    return {"tables": tables, "table": table, "drawn": drawn, "occasion": _occasion(page)}


def _one_prompt(page: PageRequest) -> Context:
    return {"prompt": _draw(page, page.text("table"), 1)[0]}


def _prompt_table(page: PageRequest) -> Context:
    view = page.view
    table = find_table(view, page.text("table")) if page.text("table") else None
    return {
        "table": table,
        "edited": table and view.get(PROMPT_TABLES, fold(table.name)),
        "built_in": table and table.name in built_in_tables(view),
        "blanks": list(STAND_INS),
    }


def _has_a_table(seat: Seat, about: About) -> bool:
    return seat.is_host or about.game in WITH_DREAMERS


_for_all = screens_in("prompts", EVERY_GAME, "everyone")

PART = Part(
    screens=[
        _for_all("prompts", _prompts, when=sees_all),
        _for_all("one-prompt", _one_prompt, when=_has_a_table),
        screens_in("prompts", EVERY_GAME, "host")("prompt-table", _prompt_table),
    ]
)

"""The timescape's part of `metanow show`."""

from collections.abc import Sequence

from metanow.base.words import count, listed, sentence
from metanow.campaign.command import Reply
from metanow.cli.output import heading, say, table
from metanow.dates import Calendar, from_written, spoken, spoken_stretch

_MOST_CELLS = 40


def show_timescape(timescape: Reply, calendar: Calendar, *, notes: bool) -> None:
    pinned = "pinned" if timescape["present_pinned"] else "free"
    say(
        f"Meta day {timescape['meta_day']}. "
        f"The present is {spoken_again(timescape['present'], calendar)} "
        f"({pinned}), and the past boundary is {spoken_again(timescape['past'], calendar)}."
    )
    travellers = timescape["travellers"]
    _part(
        "Travellers",
        ("Name", "Stands on", "Arrived", "Machine", "Skill", "Notes"),
        [(*_traveller(who, calendar), who["notes"] if notes else "") for who in travellers],
    )
    _part(
        "Waves",
        ("Id", "Date", "Strength", "Attempts", "Pinned by", "Called", "Notes"),
        [
            (*_wave(it, travellers, calendar), it["notes"] if notes else "")
            for it in timescape["waves"]
        ],
    )
    cells = timescape["cells"]
    _part(
        "Cells",
        ("Years", "Inertia", "Notes"),
        [(*_cell(cell, calendar), cell["notes"] if notes else "") for cell in cells[-_MOST_CELLS:]],
    )
    if len(cells) > _MOST_CELLS:
        say(f"{count(len(cells) - _MOST_CELLS, 'earlier cell')}: see --json.", indent=2)
    if timescape["reminders"]:
        heading("Reminders")
        show_reminders({"timescape": timescape}, calendar)


def show_reminders(state: Reply, calendar: Calendar) -> None:
    timescape = state.get("timescape", {})
    rows = [(it["id"], _when(it, calendar), it["text"]) for it in timescape.get("reminders", ())]
    table(("Id", "Due", "Text"), rows) if rows else say("There are no reminders.")


def _part(title: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    heading(title)
    table(columns, rows) if rows else say("None yet.", indent=2)


def spoken_again(written: str | None, calendar: Calendar) -> str:
    """Return a reply's date as it is shown to people."""
    return spoken(from_written(written, calendar), calendar) if written else ""


def _traveller(who: Reply, calendar: Calendar) -> tuple[object, ...]:
    place = "embedded in the present" if who["embedded"] else spoken_again(who["date"], calendar)
    if who["place"]:
        place += f", in {who['place']}"
    machine = (
        who["range_years"] and f"range {count(who['range_years'], 'year')}",
        who["recharge_days"] and f"recharge {count(who['recharge_days'], 'day')}",
        who["ready_in"] and f"ready in {count(who['ready_in'], 'day')}",
    )
    described = ", ".join(filter(None, machine))
    return who["name"], place, spoken_again(who["arrived"], calendar), described, who["skill"] or ""


def _wave(wave: Reply, travellers: Sequence[Reply], calendar: Calendar) -> tuple[object, ...]:
    on_it = listed(who["name"] for who in travellers if who["wave"] == wave["id"])
    label = sentence(wave["label"])
    return (
        wave["id"],
        spoken_again(wave["date"], calendar),
        wave["strength"],
        wave["attempts"] or "",
        on_it,
        label,
    )


def _cell(cell: Reply, calendar: Calendar) -> tuple[object, ...]:
    years = spoken_stretch(
        from_written(cell["start"], calendar), from_written(cell["last"], calendar) + 1, calendar
    )
    return f"{cell['name']}, {years}" if "name" in cell else years, cell["inertia"]


def _when(reminder: Reply, calendar: Calendar) -> str:
    if reminder["due"]:
        return "now"
    return spoken_again(reminder["date"], calendar) or f"meta day {reminder['meta_day']}"

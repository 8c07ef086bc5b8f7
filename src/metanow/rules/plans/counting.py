"""Whether a campaign has ever had a plan. It stands apart, since plans load all of history."""

from metanow.base.draft import COUNTERS, Draft
from metanow.base.records import View


def has_had_plans(view: View) -> bool:
    return view.get(COUNTERS, "plan") is not None


def note_a_plan(draft: Draft) -> None:
    if not has_had_plans(draft):
        draft.next_number("plan")

"""The screens for import and export."""

from metanow.campaign.about import WITH_TIMESCAPE
from metanow.rules.joined.travellers import readers
from metanow.rules.waves.records import CLOCK
from metanow.screens.screen import Context, PageRequest, Part, Screen


def _export_choices(page: PageRequest) -> Context:
    clock = page.view.get(CLOCK)
    return {
        "today": clock.meta_day if clock else None,
        "travellers": [traveller.name for traveller in readers(page.view)],
    }


PART = Part(
    [
        Screen("import", "host", "exchange/import.html", games=WITH_TIMESCAPE),
        Screen("export", "host", "exchange/export.html", _export_choices),
    ]
)

"""A story as one web page that needs nothing beside it."""

from importlib.resources import files

from markupsafe import Markup

from metanow.campaign.context import Snapshot
from metanow.dates import calendar_of
from metanow.views.dream.story import Tale, fate


def story_page(snapshot: Snapshot, told: Tale) -> str:
    # Jinja takes a while to load, and the story as Markdown has no use for it.
    from metanow.screens.templating import environment, in_calendar

    static = files("metanow.screens") / "static" / "story"
    styles = "".join((static / it).read_text(encoding="utf-8") for it in ("paper.css", "tale.css"))
    templates = in_calendar(environment([]), calendar_of(snapshot.view))
    return templates.get_template("story/file.html").render(
        tale=told, styles=Markup(styles), fate=fate
    )

"""An event's text as HTML. Markup that the text brings is shown as text, and nothing is fetched."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["image", "heading", "lheading"]
)


@lru_cache(maxsize=512)
def as_html(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))

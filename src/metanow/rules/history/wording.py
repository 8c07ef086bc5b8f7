"""The words for an event that did not happen, where a text is expected."""


def reads(text: str | None) -> str:
    return "It did not happen." if text is None else text


def reads_with_title(title: str, text: str | None) -> str:
    """For a line that stands alone, with no title above it."""
    return f"“{title}” did not happen." if text is None else text

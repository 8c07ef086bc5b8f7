"""A bar for long work. It shows only in a terminal, and never in what is piped on."""

from collections.abc import Iterator
from contextlib import contextmanager

from metanow.campaign.progress import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total or None
        )

"""The log's sentence for the end of an evening."""

from collections.abc import Iterator

from metanow.campaign.evenings.records import EveningEnded
from metanow.views.telling import Sentence, tell


@tell.register
def _evening_ended(it: EveningEnded) -> Iterator[Sentence]:
    yield Sentence(f"Evening {it.number} ended.")

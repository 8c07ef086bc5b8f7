"""The line that the picture adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.picture import preview

VOCABULARY = Vocabulary.of(preview)

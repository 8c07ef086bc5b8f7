"""Every line that evenings add to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.evenings import lines

VOCABULARY = Vocabulary.of(lines)

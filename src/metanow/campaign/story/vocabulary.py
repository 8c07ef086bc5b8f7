"""Every line that a story's arc adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.story import beginning, bonds, ending, state

VOCABULARY = Vocabulary.of(beginning, bonds, ending, state)

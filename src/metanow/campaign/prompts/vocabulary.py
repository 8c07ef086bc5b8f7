"""Every line for prompts."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.prompts import lines

VOCABULARY = Vocabulary.of(lines)

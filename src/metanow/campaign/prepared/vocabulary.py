"""Every line for what a GM prepares."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.prepared import drafts, handouts

VOCABULARY = Vocabulary.of(drafts, handouts)

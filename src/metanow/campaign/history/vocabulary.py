"""Every line that history adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.history import asks, events, questions, travellers

VOCABULARY = Vocabulary.of(events, travellers, questions, asks)

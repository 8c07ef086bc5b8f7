"""Every line that Waves adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.waves import days, overrides, parties, reminders, travellers

VOCABULARY = Vocabulary.of(travellers, parties, days, overrides, reminders)

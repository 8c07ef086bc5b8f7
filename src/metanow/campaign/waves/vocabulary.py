"""Every line that Waves adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.waves import days, overrides, reminders, travellers

VOCABULARY = Vocabulary.of(travellers, days, overrides, reminders)

"""Every line that plans add to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.plans import commands

VOCABULARY = Vocabulary.of(commands)

"""Every line that people and places add to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.entities import asks, commands

VOCABULARY = Vocabulary.of(commands, asks)

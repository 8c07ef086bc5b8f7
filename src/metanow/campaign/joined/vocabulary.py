"""Every line that Joined adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.joined import answers, losses, setup, state

VOCABULARY = Vocabulary.of(setup, losses, answers, state)

"""Every line that Dream adds to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.dream import countdown, dreamers, outcomes, proposals, state, stories

VOCABULARY = Vocabulary.of(proposals, outcomes, dreamers, stories, countdown, state)

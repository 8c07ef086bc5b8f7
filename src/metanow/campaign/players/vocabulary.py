"""Every line for players who have a GM."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.players import asks, detectors, requests, reveals

VOCABULARY = Vocabulary.of(detectors, reveals, requests, asks)

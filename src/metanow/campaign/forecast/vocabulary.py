"""Every line that odds and forecasts add to the protocol."""

from metanow.campaign.command import Vocabulary
from metanow.campaign.forecast import asking, odds

VOCABULARY = Vocabulary.of(odds, asking)

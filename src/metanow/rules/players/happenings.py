"""What passes between the GM and the players."""

from metanow.base.happenings import Happening, happening
from metanow.dates import Day


@happening("detector_warned")
class DetectorWarned(Happening):
    name: str

    @property
    def stops_skip(self) -> bool:
        """A warning is no use to those who get no time to act on it."""
        return True


@happening("detector_read")
class DetectorRead(Happening):
    name: str


@happening("revealed")
class Revealed(Happening):
    """With no `names` it was revealed to everybody."""

    title: str
    names: tuple[str, ...]


@happening("request_accepted")
class RequestAccepted(Happening):
    """It was made on `date`. A deed that was accepted on a later one is `redated` to that."""

    name: str
    date: Day | None = None
    redated: Day | None = None

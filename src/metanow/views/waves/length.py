"""What the length of a game means in play."""

from metanow.base.draft import Draft
from metanow.base.records import View
from metanow.base.words import count
from metanow.campaign.ways import Way, rules_of
from metanow.dates import calendar_of, spoken_year
from metanow.rules.dream.house_rules import DREAM_RULES
from metanow.rules.joined.house_rules import joined_rules
from metanow.rules.waves.house_rules import WAVES_RULES
from metanow.rules.waves.outlook import meetings
from metanow.rules.waves.records import CLOCK, WAVES, Wave
from metanow.rules.waves.timescape import present

_DAYS_LOOKED_AHEAD = 2_000


def way_words(view: View, way: Way) -> str:
    """Say what a way to play would do to a campaign that is just laid out."""
    draft = Draft(view)
    for kind, rules in rules_of(view, way).items():
        draft.put(kind, rules)
    sentences = [_pace(draft)] if draft.get(WAVES_RULES) else []
    if dreaming := draft.get(DREAM_RULES):
        sentences.append(f"A dreamer leaves play at {dreaming.menace_limit} of a Menace.")
    if joined_rules(draft).holding_price:
        sentences.append(
            "Dreams can reach back, and with no GM keeping the old history has a price."
        )
    return " ".join(filter(None, sentences))


def _pace(draft: Draft) -> str:
    """Say how long a lone wave takes to reach the present."""
    calendar, past, now = calendar_of(draft), draft.one(CLOCK).past, present(draft).date
    year = calendar.year_of(past + (now - past) // 4)
    day = max(past, calendar.to_day(year))
    if day == now:
        return ""
    draft.put(WAVES, Wave("w1", day, day))
    meeting = next(meetings(draft, _DAYS_LOOKED_AHEAD), None)
    days = count(meeting.in_days if meeting else _DAYS_LOOKED_AHEAD, "meta day")
    return (
        f"A change made in {spoken_year(year, calendar)} reaches the present in "
        f"{'about' if meeting else 'over'} {days}."
    )

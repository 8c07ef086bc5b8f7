"""Limits, set well above real use so that a slip is refused before it costs time or memory."""

from metanow.base.errors import MetanowError

EVENTS = 200_000
CELLS = 10_000
WAVES = 1_000
TRAVELLERS = 200
SEATS = 50
PLAN_STEPS = 100
REMINDERS = 1_000
NOTES = 2_000
"""Of one seat."""
ENTITIES = 20_000
ALIASES = 50
LIFELINES = 16
TURNS = 100
"""The events that begin or end one entity. Each is a cause of every later one that features it."""
NAMES_IN_A_LIST = 200
DRAFTS = 20
"""Of one event."""
STORY_QUESTIONS = 12
"""Of one story."""
HANDOUTS = 500
PROMPT_TABLES = 50
PROMPTS = 500
"""In one table."""

NAME_LENGTH = 200
TEXT_LENGTH = 20_000
COMMAND_BYTES = 1_000_000
COMMAND_DEPTH = 32
FILE_BYTES = 50_000_000
UNPACKED_BYTES = 200_000_000

MONTHS = 200
ERAS = 200
WEEKDAYS = 100
DAYS_IN_MONTH = 10_000
LEAP_CYCLE = 100_000
CALENDAR_NAME_LENGTH = 60

YEARS = 20_000_000_000
DAYS = 10_000
FUTURES = 1_000_000
SKIPPED_WAVE_DAYS = 100_000


def check_room(count: int, limit: int, things: str) -> None:
    """Refuse a campaign that would hold `count` things, if that is over the limit."""
    if count > limit:
        raise MetanowError(
            "limit",
            f"A campaign holds at most {limit:,} {things}, and this would make {count:,}. "
            "Make do with fewer, or remove some first.",
        )


def joined_notes(*notes: str) -> str:
    """Join the notes of two things that become one, or refuse if that makes them too long."""
    joined = "\n\n".join(filter(None, dict.fromkeys(notes)))
    if len(joined) > TEXT_LENGTH:
        raise MetanowError("limit", "Together their notes are too long. Shorten one's first.")
    return joined

"""Dream at the command line."""

from metanow.cli.dream import arc, countdown, dreamers, play
from metanow.cli.dream.show import show_dream

COMMANDS = [dreamers.dreamer, countdown.countdown, *play.COMMANDS, arc.arc]

__all__ = ["COMMANDS", "show_dream"]

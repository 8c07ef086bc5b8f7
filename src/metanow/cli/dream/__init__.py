"""Dream at the command line."""

from metanow.cli.dream import arc, dreamers, play
from metanow.cli.dream.show import show_dream

COMMANDS = [dreamers.dreamer, *play.COMMANDS, arc.arc]

__all__ = ["COMMANDS", "show_dream"]

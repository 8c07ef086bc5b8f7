"""The games, and nothing else: no file, no clock and no page."""

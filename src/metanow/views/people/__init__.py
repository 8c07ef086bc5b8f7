"""People and places, laid out for the screens."""

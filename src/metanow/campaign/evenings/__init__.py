"""Evenings of play: where each one ended, and the notes that people keep."""

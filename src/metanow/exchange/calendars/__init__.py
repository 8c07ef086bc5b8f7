"""Calendars that other tools have saved, and those that Metanow offers ready-made."""

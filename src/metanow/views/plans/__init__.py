"""The words for plans."""

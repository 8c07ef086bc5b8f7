"""The lines for a story's beginning, its bonds and its ending."""

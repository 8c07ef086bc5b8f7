"""The pages for players who have a GM."""

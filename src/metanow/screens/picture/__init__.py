"""The pages for the picture."""

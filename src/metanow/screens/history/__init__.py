"""The pages for history."""

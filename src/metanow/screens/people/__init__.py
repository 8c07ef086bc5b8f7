"""The pages for people and places."""

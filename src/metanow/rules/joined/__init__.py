"""Joined: where the two games meet."""

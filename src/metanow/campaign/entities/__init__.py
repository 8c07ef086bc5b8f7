"""The protocol's lines for people, places, groups and things."""

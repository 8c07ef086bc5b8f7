"""People, places, groups and things: what events do to them, and how they stand in each history."""

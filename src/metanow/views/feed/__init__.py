"""A seat's feed: what it is told, in sentences, for programs that follow a game."""

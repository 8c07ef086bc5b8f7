"""Templates, what they are given, styles and scripts. They render with no server."""

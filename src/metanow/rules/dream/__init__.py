"""Dream: dreamers, proposals and Menace."""

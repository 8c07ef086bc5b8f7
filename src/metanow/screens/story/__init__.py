"""The pages that begin and end a story."""

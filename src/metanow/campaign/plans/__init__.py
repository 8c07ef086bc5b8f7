"""The protocol's lines for plans."""

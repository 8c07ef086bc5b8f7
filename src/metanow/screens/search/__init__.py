"""The search box of the host's pages."""

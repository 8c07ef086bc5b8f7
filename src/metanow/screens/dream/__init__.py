"""The pages for Dream."""

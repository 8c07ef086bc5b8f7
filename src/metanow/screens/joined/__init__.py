"""The pages for Joined."""

"""Sending to Discord, and the buttons of the page that sets it up."""

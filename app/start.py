"""What the app runs."""

from metanow.cli.desktop import start

start()

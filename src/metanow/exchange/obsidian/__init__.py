"""Obsidian vaults, read and written: a folder of Markdown notes, each with YAML properties."""

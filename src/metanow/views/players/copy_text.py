"""A reveal as plain text."""

from metanow.rules.players.reveals import Copy


def copy_text(copy: Copy) -> str:
    """Return all that stands under its title, with its dates as they are stored."""
    lines = [copy.words]
    for item in copy.items:
        lines.append(f"{item.when}: {item.text}" if item.when else item.text)
        lines.append(f"Before: {item.was}" if item.was else "")
    return "\n".join(filter(None, lines))

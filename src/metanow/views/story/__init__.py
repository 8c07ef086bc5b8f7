"""The words for bonds, endings and the world that a story made."""

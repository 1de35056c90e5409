"""The Watch on the TV."""

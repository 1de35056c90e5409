"""The Watch in words."""

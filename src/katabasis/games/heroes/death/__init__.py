"""The campaign's death. Internal."""

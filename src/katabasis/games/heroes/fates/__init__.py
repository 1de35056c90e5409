"""The campaign's fates. Internal."""

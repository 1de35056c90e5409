"""The campaign's tomb. Internal."""

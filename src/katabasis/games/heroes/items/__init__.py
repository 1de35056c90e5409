"""The campaign's items. Internal."""

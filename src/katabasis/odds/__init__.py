"""Exact chances of rolls and fights."""

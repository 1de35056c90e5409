"""Fates, gained on levelling or given at birth, and what they cost. Internal."""

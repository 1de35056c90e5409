"""A saga: several nights under Rivals at one table, with errands, tracks, keepsakes, scars and Hearts."""

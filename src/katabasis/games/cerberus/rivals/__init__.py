"""Rivals, our own rules for the struggle between the heads: treats, Cravings, Wishes, pulls and bribes."""

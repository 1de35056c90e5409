"""Fates, the fight with Death and the Exile's Tomb, for a campaign run in another game. Internal."""

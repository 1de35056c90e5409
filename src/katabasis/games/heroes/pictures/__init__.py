"""The GM's images in a campaign: on floors, and in handouts."""

"""Cerberus: the Muse's game, its storybook, and the other monsters."""

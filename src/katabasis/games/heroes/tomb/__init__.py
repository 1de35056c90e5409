"""The Exile's Tomb, and the Codex. Internal."""

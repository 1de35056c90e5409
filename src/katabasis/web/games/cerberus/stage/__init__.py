"""The story game on the TV."""

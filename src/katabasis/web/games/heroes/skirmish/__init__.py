"""The Fight tab, and what other pages show of hit points, turns and dice."""

"""An ordinary fight, kept light: turns, hit points, conditions and dice. The host game has the rules."""

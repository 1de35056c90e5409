"""What the characters carry, with its clocks and curses. Internal."""

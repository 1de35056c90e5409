"""Routes. None of the table's knows a game by name."""

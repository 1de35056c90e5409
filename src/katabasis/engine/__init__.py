"""What every game shares: dice, events, audiences, moves, the table and undo. Internal and pure."""

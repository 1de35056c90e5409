"""What each move does: control, rolls, trials and scores."""

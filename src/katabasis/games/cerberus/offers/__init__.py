"""What the heads and the Muse may do."""

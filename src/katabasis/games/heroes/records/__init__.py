"""What the campaign has written down, which the GM can correct or strike out at any time."""

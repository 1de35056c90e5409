"""What Rivals adds to the screen."""

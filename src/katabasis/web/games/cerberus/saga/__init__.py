"""What a saga adds to the screen."""

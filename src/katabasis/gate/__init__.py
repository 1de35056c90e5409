"""The one bridge between two games: a campaign lends its players to Cerberus, and an ending comes back."""

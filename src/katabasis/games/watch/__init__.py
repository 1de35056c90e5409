"""The Long Watch: Cerberus as a card game with no Muse."""

"""What each event does to the state. `evolve.py` gathers them."""

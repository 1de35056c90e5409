"""Going after lost souls: where they wait, winning them over, and bringing them home."""

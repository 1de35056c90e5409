"""The writer's desk: what an author can learn from a pack's text, however unfinished it is. Internal."""

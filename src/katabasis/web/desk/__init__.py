"""The views of the writer's desk."""

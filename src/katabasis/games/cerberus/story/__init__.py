"""Adventures, mysteries and everyday troubles, and their checks."""

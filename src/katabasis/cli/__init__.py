"""The `katabasis` command. Internal."""

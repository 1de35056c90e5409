"""The GM draws and writes dungeons."""

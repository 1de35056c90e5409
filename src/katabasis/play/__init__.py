"""The one loop behind the web, the terminal and simulation: check, commit, push, run bots. Internal."""

"""The player: its widget, its script and what is sent to it."""

"""The main window's size and place, and how its parts share it."""

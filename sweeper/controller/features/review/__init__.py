"""Watching and reviewing a recorded game."""

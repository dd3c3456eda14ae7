"""Turns the pointer and the keys into moves and commands."""

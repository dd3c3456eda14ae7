"""Lessons and drills, as the window and the console play them."""

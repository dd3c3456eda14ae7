"""Saves the game in hand, resumes it, and decides what it counts for."""

"""Layouts and positions: codes, files, and the texts that people paste."""

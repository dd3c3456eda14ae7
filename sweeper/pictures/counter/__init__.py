"""Reads the mine counter: finds the writing round a board, and picks the total out of it."""

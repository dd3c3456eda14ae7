"""Rated puzzles: small, partly open boards to clear by logic alone."""

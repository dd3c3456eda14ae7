"""Odds, hints and guesses, from the visible position alone."""

"""Finds the evenly spaced lines on which a board may lie."""

"""Reads a position from a screenshot. Nothing else imports Pillow."""

"""Lays the mines."""

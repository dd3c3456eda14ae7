"""Sweeper, a desktop Minesweeper."""

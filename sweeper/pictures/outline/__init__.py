"""Finds which cells are the board, and past which edges it goes on unseen."""

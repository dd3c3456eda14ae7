"""The rules of the game, with no window, solver or storage."""

"""Light that passes over the board after a move: when, how it looks, and what ends it."""

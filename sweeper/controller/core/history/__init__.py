"""The stored games: bringing them in, analysing them, and whose they are."""

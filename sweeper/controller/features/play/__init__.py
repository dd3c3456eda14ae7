"""Playing a game: dealing it, its moves, what is said at its end, and sharing it."""

"""Names each cell of a board, by how it looks and by the rules of the game."""

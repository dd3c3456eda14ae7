"""What a finished game's moves were worth, why its risks were taken, and where its time went."""

"""What a finished game's moves were worth."""

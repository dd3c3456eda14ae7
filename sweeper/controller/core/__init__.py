"""What every feature builds on: the settings, the store, the games in hand, the clock and jobs."""

"""Statistics, rankings and the history."""

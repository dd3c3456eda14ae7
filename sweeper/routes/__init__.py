"""The fewest clicks for a known layout."""

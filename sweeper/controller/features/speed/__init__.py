"""Follows the folder where another program saves replays, and sums up this sitting."""

"""The games in hand: where they come from, their clock, their saving and what they count for."""

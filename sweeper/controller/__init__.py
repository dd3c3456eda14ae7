"""What a player can ask for. Both front ends go through it."""

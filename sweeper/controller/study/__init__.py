"""Positions from elsewhere: reading them from screenshots, checking them and editing them."""

"""A speed player beside their peers, and over time."""

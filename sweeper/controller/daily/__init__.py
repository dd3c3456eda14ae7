"""The daily board, and the race against a shared result."""

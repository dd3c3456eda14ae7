"""The errors that are meant for a player's eyes."""


class SweeperError(ValueError):
    """Something cannot be done. The message is one sentence with the cause and the fix."""


class CancelledError(Exception):
    """Raised inside long work once its result is no longer wanted."""

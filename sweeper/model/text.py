"""Other people's text, made safe to show."""


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that it stays text."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def plain_name(name: str) -> str:
    """A player's name with one space for each run of white space, and none at its ends."""
    return " ".join(name.split())

"""Tidies other people's text, and makes it safe to show."""


def printable(text: str) -> str:
    """Spell out the control characters in a text, so that a terminal does not act on them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def plain_name(name: str) -> str:
    """Give a player's name one space for each run of white space, and none at its ends."""
    return " ".join(name.split())

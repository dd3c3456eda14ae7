"""Numbers as a person reads them. JSON, CSV and file names never come through here."""

from sweeper.locale import pgettext


def figure(value: float, style: str) -> str:
    """Format a number in a `format` style such as ".2f" or ".0%", with the language's marks."""
    # Translators: the mark between the whole part of a number and its decimals, as in 14.798.
    return format(value, style).replace(".", pgettext("decimal mark", "."))

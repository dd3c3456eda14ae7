"""Translations. Each sentence is looked up when it is said, so the language can change in play."""

import os
from gettext import NullTranslations, translation

ENGLISH = "en"
DOMAIN = "sweeper"
FOLDER = os.path.dirname(__file__)

_language = ENGLISH
_catalogue = NullTranslations()


def use_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    _catalogue = NullTranslations() if code == ENGLISH else translation(DOMAIN, FOLDER, [code])


def current_language() -> str:
    return _language


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    """Translate a short word that has more than one meaning."""
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text in a table for the catalogues. `gettext` translates it when it is used."""
    return message


def join_sentences(*sentences: str) -> str:
    """Put whole sentences in a row. Chinese has no space between them."""
    return ("" if _language.startswith("zh") else " ").join(filter(None, sentences))


def join_phrases(*phrases: str) -> str:
    """List figures or short remarks. Chinese has a comma of its own."""
    return ("\uff0c" if _language.startswith("zh") else ", ").join(phrases)


def join_names(*names: str) -> str:
    """List names or letters. Chinese has a mark for that, apart from its comma."""
    return ("\u3001" if _language.startswith("zh") else ", ").join(names)


def end_sentence(phrases: str) -> str:
    """Add a full stop. Chinese has one of its own."""
    return phrases + ("\u3002" if _language.startswith("zh") else ".")

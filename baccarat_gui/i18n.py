"""Translation of the text that people read. It does not use Qt, so every layer can import it."""

from gettext import NullTranslations

# English is the language of the source, so it needs no translations.
_ENGLISH = NullTranslations()
_translations = _ENGLISH


def use_translations(translations: NullTranslations | None) -> None:
    """Look up every text in these translations. None means English."""
    global _translations
    _translations = translations or _ENGLISH


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {placeholders}."""
    if not text:
        # gettext would answer with the header of the translation file.
        return text
    translated = _translations.gettext(text)
    return translated.format(**values) if values else translated


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate the form that suits `count`, then fill {count} and the other placeholders."""
    translated = _translations.ngettext(singular, plural, count)
    return translated.format(count=f"{count:,}", **values)


def translatable(text: str) -> str:
    """Mark a constant for the translators. Pass it through `tr` where it is shown."""
    return text

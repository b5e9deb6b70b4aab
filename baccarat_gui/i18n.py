"""The one door for text that people read. It knows nothing of Qt, so every layer can use it."""

from collections.abc import Callable

_lookup: Callable[[str], str] = str


def use_translations(lookup: Callable[[str], str]) -> None:
    global _lookup
    _lookup = lookup


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {placeholders}."""
    translated = _lookup(text)
    return translated.format(**values) if values else translated


def translatable(text: str) -> str:
    """Mark a constant for the translators; pass it through `tr` where it is shown."""
    return text


def tr_plural(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate the form that suits `count`, then fill {count} and the other placeholders."""
    return tr(singular if count == 1 else plural, count=f"{count:,}", **values)

"""Which language the game speaks, and loading its translations."""

import struct
from functools import cache
from gettext import GNUTranslations, NullTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from baccarat_gui.asset_folder import ASSETS
from baccarat_gui.i18n import tr, use_translations
from baccarat_gui.ui.theme.fonts import use_chinese_fonts

# The values of the language preference. `SYSTEM_LANGUAGE` means the language of the operating system.
SYSTEM_LANGUAGE = ""
ENGLISH = "en"
SIMPLIFIED = "zh_CN"
TRADITIONAL = "zh_TW"
# Each name is written in its own language, so that people can find theirs whichever one is in use.
LANGUAGES = {ENGLISH: "English", SIMPLIFIED: "简体中文", TRADITIONAL: "繁體中文"}
# The translators that are installed in Qt, which are kept so that they can be removed again.
_qt_translators: list[QTranslator] = []
_language_in_use = ENGLISH


def best_language(locale_names: list[str]) -> str:
    """Return the game's language for the first of these locale names that it speaks, or else English."""
    for locale_name in locale_names:
        locale = QLocale(locale_name)
        if locale.language() in (QLocale.Language.Chinese, QLocale.Language.Cantonese):
            is_traditional = locale.script() == QLocale.Script.TraditionalHanScript
            return TRADITIONAL if is_traditional else SIMPLIFIED
        if locale.language() == QLocale.Language.English:
            return ENGLISH
    return ENGLISH


def language_for(preference: str) -> str:
    """Return the language that a preference stands for. Any unknown value follows the operating system."""
    if preference in LANGUAGES:
        return preference
    return best_language(QLocale.system().uiLanguages())


def use_language(preference: str) -> bool:
    """Switch language, and return False if a translation file cannot be read.

    Widgets that already exist keep their texts, so the caller has to make them again.
    """
    global _language_in_use
    language = language_for(preference)
    _language_in_use = language
    while _qt_translators:
        QCoreApplication.removeTranslator(_qt_translators.pop())
    if language == ENGLISH:
        use_translations(None)
        use_chinese_fonts(None)
        return True
    translations = _read_translations(language)
    use_translations(translations)
    use_chinese_fonts(language)
    qt_is_translated = _translate_qt(language)
    return translations is not None and qt_is_translated


def chinese_in_use() -> str:
    """Return the form of Chinese that is in use. In English, that is Macau's, which is traditional."""
    return SIMPLIFIED if _language_in_use == SIMPLIFIED else TRADITIONAL


def in_chinese(text: str) -> str:
    """Translate a text into the `chinese_in_use`."""
    if _language_in_use == ENGLISH:
        return _traditional_translations().gettext(text)
    return tr(text)


@cache
def _traditional_translations() -> NullTranslations:
    return _read_translations(TRADITIONAL) or NullTranslations()


def _read_translations(language: str) -> GNUTranslations | None:
    """Return the game's own texts in this language, or None if their file is missing or damaged."""
    try:
        with (ASSETS / "translations" / f"baccarat_{language}.mo").open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, struct.error):
        return None


def _translate_qt(language: str) -> bool:
    """Load Qt's translations of its own texts, such as a file dialog's buttons. Return whether it worked."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if not translator.load(f"qtbase_{language}", folder):
        return False
    _qt_translators.append(translator)
    return QCoreApplication.installTranslator(translator)

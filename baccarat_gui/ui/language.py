"""Which language the game speaks, and loading its translations."""

import struct
from gettext import GNUTranslations

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from baccarat_gui.i18n import use_translations
from baccarat_gui.ui.assets import ASSETS
from baccarat_gui.ui.theme import use_chinese_fonts

SYSTEM = ""
ENGLISH = "en"
SIMPLIFIED = "zh_CN"
TRADITIONAL = "zh_TW"
# Each name is written in its own language, so that people can find theirs whichever one is in use.
LANGUAGES = {ENGLISH: "English", SIMPLIFIED: "简体中文", TRADITIONAL: "繁體中文"}
_qt_translators: list[QTranslator] = []


def best_language(wanted: list[str]) -> str:
    """The first of these locale names that the game speaks."""
    for locale in map(QLocale, wanted):
        if locale.language() == QLocale.Language.Chinese or locale.language() == QLocale.Language.Cantonese:
            return TRADITIONAL if locale.script() == QLocale.Script.TraditionalHanScript else SIMPLIFIED
        if locale.language() == QLocale.Language.English:
            break
    return ENGLISH


def language_for(preference: str) -> str:
    return preference if preference in LANGUAGES else best_language(QLocale.system().uiLanguages())


def use_language(preference: str) -> bool:
    """Use this language in whatever is made from here on. False if a translation file cannot be read."""
    language = language_for(preference)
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


def _read_translations(language: str) -> GNUTranslations | None:
    """The game's own texts in this language, or None if their file is missing or damaged."""
    try:
        with (ASSETS / "translations" / f"baccarat_{language}.mo").open("rb") as file:
            return GNUTranslations(file)
    except (OSError, ValueError, struct.error):
        return None


def _translate_qt(language: str) -> bool:
    """Load Qt's translations of its own texts, such as the buttons of a file dialog."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if not translator.load(f"qtbase_{language}", folder):
        return False
    _qt_translators.append(translator)
    return QCoreApplication.installTranslator(translator)

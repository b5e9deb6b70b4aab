"""Which language the game speaks, and loading its translations."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from baccarat_gui.i18n import use_translations
from baccarat_gui.ui.assets import ASSETS
from baccarat_gui.ui.theme import use_chinese_fonts

SYSTEM, ENGLISH, SIMPLIFIED, TRADITIONAL = "", "en", "zh_CN", "zh_TW"
# Each in its own words, so that a reader can find it from any other.
LANGUAGES = {ENGLISH: "English", SIMPLIFIED: "简体中文", TRADITIONAL: "繁體中文"}
_CONTEXT = "baccarat"
_installed: list[QTranslator] = []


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
    """Speak this language in whatever is made from now on. False if a translation file is missing."""
    language = language_for(preference)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    use_translations(str)
    use_chinese_fonts(None if language == ENGLISH else language)
    if language == ENGLISH:
        return True
    own = _install(f"baccarat_{language}", str(ASSETS / "translations"))
    qts = _install(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    # Cached, because the felt asks for its words on every frame.
    use_translations(cache(lambda text: QCoreApplication.translate(_CONTEXT, text)))
    return own and qts


def _install(name: str, folder: str) -> bool:
    translator = QTranslator()
    if not translator.load(name, folder):
        return False
    _installed.append(translator)
    return QCoreApplication.installTranslator(translator)

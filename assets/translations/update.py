"""Bring the .po files up to date with the texts in the source, and compile them to .mo files.

docs/languages.md explains how to use it.
"""

import ast
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import BinaryIO

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

FOLDER = Path(__file__).resolve().parent
PACKAGE = FOLDER.parents[1] / "baccarat_gui"
LANGUAGES = ("zh_CN", "zh_TW")
# The functions that mark a text, and which of their arguments hold it.
KEYWORDS = {"tr": (1,), "translatable": (1,), "tr_plural": (1, 2)}

# One English text, or its singular and plural forms.
Text = str | tuple[str, str]


class GameCatalog(Catalog):
    """A catalog whose header has no dates or versions, so that its files change only when a text does."""

    def __init__(self, language: str) -> None:
        super().__init__(language, header_comment="# See docs/languages.md.", fuzzy=False)

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "Baccarat"),
            ("Language", self.locale_identifier),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]


def find_calls(
    file: BinaryIO, keywords: Collection[str], comment_tags: object, options: object
) -> Iterator[tuple]:
    """Tell Babel of each call that marks a text.

    Babel's own reader of Python silently misses a call inside an f-string on Python 3.11.
    """
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in keywords:
            arguments = tuple(each.value if isinstance(each, ast.Constant) else None for each in node.args)
            yield node.lineno, node.func.id, arguments, []


def source_texts(package: Path = PACKAGE) -> dict[Text, set[str]]:
    """Every text that is marked for translation, and the files that use it."""
    texts: dict[Text, set[str]] = {}
    for file, _line, text, _comments, _context in extract_from_dir(
        package, method_map=[("**.py", find_calls)], keywords=KEYWORDS
    ):
        texts.setdefault(text, set()).add(Path(package.name, file).as_posix())
    return texts


def forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    """The forms of a text or of a translation. One without a plural has a single form."""
    return (text,) if isinstance(text, str) else tuple(text)


def clashes(texts: dict[Text, set[str]]) -> list[str]:
    """Describe the texts that would have to share one translation.

    gettext stores a translation under the singular form alone. So a text cannot be used both with and
    without a plural, or with two different plurals.
    """
    uses_by_singular: dict[str, list[str]] = {}
    for text, files in texts.items():
        use = f"{text!r} in {', '.join(sorted(files))}"
        uses_by_singular.setdefault(forms(text)[0], []).append(use)
    return [" and ".join(uses) for uses in uses_by_singular.values() if len(uses) > 1]


def is_translated(message: Message) -> bool:
    return bool(message.string) and all(forms(message.string)) and not message.fuzzy


def po_file(language: str, folder: Path = FOLDER) -> Path:
    return folder / f"baccarat_{language}.po"


def read_catalog(language: str, folder: Path = FOLDER) -> Catalog:
    path = po_file(language, folder)
    if not path.exists():
        return GameCatalog(language)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated_catalog(language: str, texts: dict[Text, set[str]], old: Catalog) -> Catalog:
    """A catalog of exactly these texts. A text keeps its old translation if its English is unchanged."""
    catalog = GameCatalog(language)
    for text in sorted(texts, key=forms):
        message = catalog.add(text, locations=[(file, None) for file in sorted(texts[text])])
        # Babel mistakes the "% c" of "5% commission" for a placeholder.
        message.flags.discard("python-format")
        known = old.get(text)
        if known is not None and forms(known.id) == forms(text):
            message.string = known.string
            message.user_comments = known.user_comments
            if known.fuzzy:
                message.flags.add("fuzzy")
    return catalog


def write_files(language: str, catalog: Catalog, folder: Path = FOLDER) -> None:
    path = po_file(language, folder)
    with path.open("wb") as file:
        write_po(file, catalog, width=0)
    # Babel would compile an untranslated plural as its English singular, whatever the count.
    finished = GameCatalog(language)
    for message in catalog:
        if message.id and is_translated(message):
            finished.add(message.id, message.string)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, finished)


def main(package: Path = PACKAGE, folder: Path = FOLDER) -> None:
    texts = source_texts(package)
    if problems := clashes(texts):
        advice = "These texts would share one translation. Use the same call for both, or reword one:"
        sys.exit("\n".join([advice, *problems]))
    for language in LANGUAGES:
        catalog = updated_catalog(language, texts, read_catalog(language, folder))
        write_files(language, catalog, folder)
        untranslated = [message for message in catalog if message.id and not is_translated(message)]
        print(f"{po_file(language, folder).name}: {len(untranslated)} of {len(catalog)} left to translate")


if __name__ == "__main__":
    main()

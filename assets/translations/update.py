"""Bring the Qt Linguist files up to date with the source, and compile them.

Qt's own lupdate cannot be used: it files each string under the class that it is in, and `tr` here has none.
"""

import ast
import shutil
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parents[1] / "baccarat_gui"
LANGUAGES = ("zh_CN", "zh_TW")
CONTEXT = "baccarat"
_MARKERS = ("tr", "translatable")


def source_texts() -> list[str]:
    """Every literal that is marked for translation, in reading order so that neighbours give context."""
    texts: list[str] = []
    for path in sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts):
        found = []
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _MARKERS and text:
                    found.append((node.lineno, node.col_offset, text))
        texts += [text for *_, text in sorted(found)]
    return list(dict.fromkeys(texts))


def linguist_file(language: str) -> Path:
    return HERE / f"baccarat_{language}.ts"


def read_messages(language: str) -> dict[str, ElementTree.Element]:
    path = linguist_file(language)
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source", ""): message for message in messages}


def _untranslated(text: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


def update(language: str, texts: list[str]) -> None:
    known = read_messages(language)
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    context.extend(known[text] if text in known else _untranslated(text) for text in texts)
    ElementTree.indent(root, "    ")
    heading = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    body = ElementTree.tostring(root, encoding="unicode")
    linguist_file(language).write_text(f"{heading}{body}\n", encoding="utf-8", newline="\n")


def compile_file(language: str) -> None:
    tool = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts")) or "pyside6-lrelease"
    subprocess.run([tool, "-nounfinished", linguist_file(language).name], cwd=HERE, check=True)


def main() -> None:
    texts = source_texts()
    for language in LANGUAGES:
        update(language, texts)
        compile_file(language)


if __name__ == "__main__":
    main()

"""Reading the settings in a table file or a system file, and naming the line of a setting that is wrong.

`loose_toml` quotes what was typed loosely, and `tomllib` then reads the result. `tomllib` does not say which
line a value came from, so this module notes the lines as the statements go by.
"""

import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.files.loose_toml import Header, error_on_line, not_a_setting, quoted, read_statements
from baccarat_gui.i18n import tr

# The keys and list positions that lead to a value, such as ("own_bets", "big_win", "lines", 0, "pays").
KeyPath = tuple[str | int, ...]
# No real setting is nested this deeply, and following deeper nesting would be slow.
_MAX_DEPTH = 8
_MAX_KEY_LENGTH_SHOWN = 40


class FileSettings(NamedTuple):
    """The contents of a settings file.

    `tree` holds nested dictionaries and lists, and every key in it has been through `slug`. A number with
    a decimal point stays as text, so that it can be read exactly. `lines` gives the line of each setting.
    """

    tree: dict[str, Any]
    lines: dict[KeyPath, int]

    def line_of(self, path: KeyPath) -> int:
        """Return the line of the value at `path`, or of the nearest section or list that holds it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def error(self, path: KeyPath, problem: str) -> UnreadableFile:
        """Make the error for a problem with the value at `path`. It names the line and the key."""
        return _error_for_key(self.line_of(path), path, problem)

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Turn a `ValueError` in the `with` block into an error that blames the value at `path`."""
        try:
            yield
        except UnreadableFile:
            raise
        except ValueError as error:
            raise self.error(path, str(error)) from None


class _TomlStatement(NamedTuple):
    """A statement as valid TOML, with the place in the person's file that it came from."""

    toml: str
    path: KeyPath
    line: int


def read_settings(text: str, example: str) -> FileSettings:
    """Read a file's text. `example` is a setting to show to someone who wrote a line that is not one."""
    statements, lines = _rewrite_as_toml(text, example)
    toml = "".join(statement.toml for statement in statements)
    try:
        tree = tomllib.loads(toml, parse_float=lambda number: number.replace("_", ""))
    except tomllib.TOMLDecodeError as error:
        raise _explain_refusal(_refused_statement(statements, error), lines, example) from None
    return FileSettings(_with_slugs_as_keys(tree, (), FileSettings(tree, lines)), lines)


def _rewrite_as_toml(text: str, example: str) -> tuple[list[_TomlStatement], dict[KeyPath, int]]:
    """Return the file's statements as TOML, and the line on which each path first appears.

    TOML allows a header only once, so the statements under a repeated header join the earlier ones.
    """
    section: KeyPath = ()
    sections: dict[KeyPath, list[_TomlStatement]] = {section: []}
    row_counts: Counter[KeyPath] = Counter()
    lines: dict[KeyPath, int] = {}
    for statement in read_statements(text, example):
        keys = tuple(slug(key) for key in statement.keys[:_MAX_DEPTH])
        name = ".".join(map(quoted, keys))
        if isinstance(statement, Header):
            if statement.adds_row:
                section = (*keys, row_counts[keys])
                row_counts[keys] += 1
                header = f"[[{name}]]\n"
            else:
                section = keys
                header = f"[{name}]\n"
            path = section
            sections.setdefault(section, [_TomlStatement(header, path, statement.line)])
        else:
            path = (*section, *keys)
            if path in lines:
                # `tomllib` would refuse this too, but only after the rest of a long file was rewritten.
                raise _already_set(statement.line, path, first_line=lines[path])
            sections[section].append(_TomlStatement(f"{name} = {statement.value}\n", path, statement.line))
            for row, line in enumerate(statement.row_lines):
                lines.setdefault((*path, row), line)
        for length in range(1, len(path) + 1):
            lines.setdefault(path[:length], statement.line)
    return [statement for statements in sections.values() for statement in statements], lines


def _refused_statement(statements: list[_TomlStatement], error: tomllib.TOMLDecodeError) -> _TomlStatement:
    """Find the statement at which `tomllib` stopped. Before Python 3.14, only the message gives the line."""
    position = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    if position:
        lines_read = 0
        for statement in statements:
            lines_read += statement.toml.count("\n")
            if lines_read >= int(position[1]):
                return statement
    return statements[-1]


def _explain_refusal(statement: _TomlStatement, lines: dict[KeyPath, int], example: str) -> UnreadableFile:
    """Say why `tomllib` refused a statement. The usual cause is that an earlier line set the same thing."""
    for length in range(len(statement.path), 0, -1):
        path = statement.path[:length]
        if lines[path] < statement.line:
            return _already_set(statement.line, path, first_line=lines[path])
    return not_a_setting(statement.line, example)


def _with_slugs_as_keys(value: Any, path: KeyPath, settings: FileSettings) -> Any:
    """Copy the value at `path`, putting the keys inside its braces through `slug` too."""
    if len(path) > _MAX_DEPTH:
        return "…"
    if isinstance(value, list):
        return [_with_slugs_as_keys(item, (*path, index), settings) for index, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table = {}
    for written_key, item in value.items():
        key = slug(written_key)
        if key in table:
            line = settings.line_of(path)
            raise _already_set(line, (*path, key), first_line=line)
        table[key] = _with_slugs_as_keys(item, (*path, key), settings)
    return table


def _already_set(line: int, path: KeyPath, first_line: int) -> UnreadableFile:
    return _error_for_key(line, path, tr("This is already set on line {line}", line=first_line))


def _error_for_key(line: int, path: KeyPath, problem: str) -> UnreadableFile:
    last_key = next(part for part in reversed(path) if isinstance(part, str))
    return error_on_line(line, f"{last_key[:_MAX_KEY_LENGTH_SHOWN]}: {problem}")


def slug(text: str, joint: str = "_") -> str:
    """Return a key or a choice in one standard spelling: lower case, with `joint` between its words.

    >>> slug("Tie pays"), slug("Six Pays Half", "-")
    ('tie_pays', 'six-pays-half')
    """
    plain = unicodedata.normalize("NFKC", text).strip(" \t\"'").lower()
    return re.sub(r"[\s_-]+", joint, plain)


def known_key(key: str, keys: Collection[str]) -> str:
    """Return the key as `keys` spells it. An unknown key raises `ValueError`, which suggests a close one."""
    if key == "color":
        key = "colour"
    if key in keys:
        return key
    close_keys = get_close_matches(key[:_MAX_KEY_LENGTH_SHOWN], keys, n=1)
    if close_keys:
        raise ValueError(tr("There is no such setting. Did you mean {key}?", key=close_keys[0]))
    raise ValueError(tr("There is no such setting. Check its spelling, or remove it."))


def one_of(text: str, choices: Collection[str]) -> str:
    """Return the choice that the text names, ignoring a full stop after it, or raise `ValueError`."""
    choice = text.removesuffix(".")
    if choice not in choices:
        raise ValueError(tr("Choose one of {choices}", choices=", ".join(choices)))
    return choice


def one_line(text: str) -> str:
    """Return the text on one line, with single spaces between its words."""
    return " ".join(text.split())


def as_text(value: object) -> str:
    """Return a value as a person might have typed it, so that one reader serves quoted and bare values."""
    if isinstance(value, dict):
        raise ValueError(tr("This needs a single value, not a section"))
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return str(value)


def as_toml(value: object) -> str:
    """Write a text, a whole number, a boolean or a list of them as TOML. JSON writes these the same way."""
    return json.dumps(value, ensure_ascii=False)

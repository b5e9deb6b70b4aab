"""The pass that turns what people type into TOML, so that `tomllib` can read it.

People leave out quotes, use curly ones, and write `:` in place of `=`. This module cuts a file into
statements and puts quotes round every value that needs them: `Tie pays: 9 to 1` gets the value `"9 to 1"`.
A value in a statement that is valid TOML already is left exactly as it is.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.i18n import tr

# Curly quotes, the wide equals sign and unusual spaces, each with the plain character that it stands for.
_PLAIN_PUNCTUATION = str.maketrans("“”„‘’＝\u00a0\u3000", '"""\'\'=  ')
_STRING_OR_COMMENT = re.compile(
    r"""
      (?<!\\) "{3} (?: \\[\s\S] | [^\\] )*? "{3,5}    # TOML's four kinds of string
    | '{3} [\s\S]*? '{3,5}
    | (?<!\\) " (?: \\. | [^"\\\n] )* "
    | ' [^'\n]* '
    | (?<!\\) ["“”„] [^"“”„\n]* ["“”„]                # the same with curly quotes
    | ['‘’] [^'‘’\n]* ['‘’]
    | \# .*
    """,
    re.VERBOSE,
)
# A table that was copied from a forum may bring its code fence along.
_BLANK_OR_CODE_FENCE = re.compile(r"(```\w*)?")
_HEADER = re.compile(r"\s*(?P<opening>\[\[?)(?P<name>[^\[\]\n]*)\]\]?\s*")
_QUOTED_VALUE = re.compile(r"""(?P<quote>["'])(?P<text>.*?)(?P=quote)\s*(#.*)?""")
_BRACES = re.compile(r"\{([^{}]*)\}")
_KEY_IN_BRACES = re.compile(r"""(?:^|[,;])\s*["']?([A-Za-z][\w -]{0,40}?)["']?\s*[=:]""")
_JSON = json.JSONEncoder(ensure_ascii=False)


class Header(NamedTuple):
    """A line such as `[own_bets.big_win]`, which starts a section."""

    line: int  # counted from 1
    keys: list[str]  # the parts of its name between dots
    adds_row: bool  # `[[name]]` adds one more row to a list


class Assignment(NamedTuple):
    """A statement such as `decks = 8`. It can take several lines."""

    line: int  # the first of them, counted from 1
    keys: list[str]  # the parts of its key between dots
    value: str  # valid TOML
    row_lines: list[int]  # the line on which each `{ ... }` of the value starts


def error_on_line(line: int, problem: str) -> UnreadableFile:
    """Make the error for a problem on one line of a file."""
    return UnreadableFile(tr("Line {line}: {problem}", line=line, problem=problem))


def not_a_setting(line: int, example: str) -> UnreadableFile:
    """Make the error for a line that is neither a header nor an assignment."""
    return error_on_line(line, tr("This line should be a setting, such as {example}", example=example))


def quoted(text: str) -> str:
    """Write any text as a TOML string."""
    # JSON writes strings as TOML does, except that it does not escape the delete character.
    return _JSON.encode(text).replace("\x7f", r"\u007f")


def read_statements(text: str, example: str) -> Iterator[Header | Assignment]:
    """Yield a file's headers and assignments. `example` is a setting to show in an error message."""
    for line, statement, outline in _split_statements(text.replace("\r\n", "\n")):
        if _BLANK_OR_CODE_FENCE.fullmatch(outline.strip()):
            continue
        header = _HEADER.fullmatch(outline)
        if header:
            name = slice(*header.span("name"))
            yield Header(line, _split_keys(statement[name], outline[name]), header["opening"] == "[[")
            continue
        separator = re.search("[=:]", outline)
        if not separator:
            raise not_a_setting(line, example)
        keys = _split_keys(statement[: separator.start()], outline[: separator.start()])
        value = _value_as_toml(statement, separator.end(), line)
        yield Assignment(line, keys, value, _lines_of_braces(outline, line))


def _outline(text: str) -> str:
    """Return the text with its strings and comments blotted out, and everything else in the same place.

    A bracket, a dot or an equals sign that is left in the outline is therefore part of the file's structure.

    >>> _outline('name = "A [1]" # mine')
    'name = _______       '
    """

    def blot(found: re.Match[str]) -> str:
        filler = " " if found[0].startswith("#") else "_"
        return filler * len(found[0])

    return _STRING_OR_COMMENT.sub(blot, text).translate(_PLAIN_PUNCTUATION)


def _split_statements(text: str) -> Iterator[tuple[int, str, str]]:
    """Yield each statement's first line number, its text and its outline.

    A statement ends at the end of a line, unless a bracket is still open.
    """
    outline = _outline(text) + "\n"
    line = 1
    start = 0
    open_brackets = 0
    for found in re.finditer(r"[\[\]{}\n]", outline):
        if found[0] in "[{":
            open_brackets += 1
        elif found[0] in "]}":
            open_brackets -= 1
        elif open_brackets <= 0:
            statement = text[start : found.start()]
            yield line, statement, outline[start : found.start()]
            line += statement.count("\n") + 1
            start = found.end()
            open_brackets = 0
    if open_brackets > 0:
        raise error_on_line(line, tr("A bracket is opened here and never closed"))


def _lines_of_braces(outline: str, first_line: int) -> list[int]:
    lines = []
    for line, text in enumerate(outline.split("\n"), first_line):
        lines += [line] * text.count("{")
    return lines


def _load(text: str) -> dict[str, object] | None:
    """Return what the text means as TOML, or None if it is not valid TOML."""
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def _split_keys(name: str, outline: str) -> list[str]:
    """Split a name such as `own_bets."幸運"` at the dots that are outside quotes."""
    keys = []
    start = 0
    for part in outline.split("."):
        key = name[start : start + len(part)].translate(_PLAIN_PUNCTUATION).strip()
        # A quoted key can hold escapes, such as \u5e78.
        unescaped = _load(f"key = {key}") if key.startswith('"') else None
        keys.append(str(unescaped["key"]) if unescaped else key)
        start += len(part) + len(".")
    return keys


def _value_as_toml(statement: str, value_start: int, line: int) -> str:
    """Return an assignment's value as TOML, changing it as little as possible.

    The whole statement must be TOML for its value to count as TOML. In `Chips: [500, 1,500]`, the writer
    is not following TOML's rules, and so means two chips and not three.
    """
    if _load(statement):
        return statement[value_start:].strip()
    statement = statement.translate(_PLAIN_PUNCTUATION)
    value = statement[value_start:].strip()
    if _load(statement):
        return value
    in_quotes = _QUOTED_VALUE.fullmatch(value)
    if in_quotes:
        return quoted(in_quotes["text"])
    without_comments = [text.partition("#")[0].strip() for text in value.split("\n")]
    value = " ".join(without_comments).strip()
    if value.startswith("[") and "{" in value:
        return _rows_as_toml(value, line)
    return quoted(value)


def _rows_as_toml(value: str, line: int) -> str:
    """Quote the keys and values in a list of payout rules. Each value runs up to the next key.

    >>> _rows_as_toml("[{ Winner: tie; pays = 8 to 1 }]", line=1)
    '[{"Winner" = "tie", "pays" = "8 to 1"}]'
    """
    problem = tr("This should be a payout rule, such as {example}", example='{ winner = "tie", pays = 8 }')
    if re.search("[=:]", _BRACES.sub("", value)):
        # A rule that has lost its braces must not be skipped.
        raise error_on_line(line, problem)
    rows = []
    for row in _BRACES.findall(value):
        before_first_key, *keys_and_values = _KEY_IN_BRACES.split(row)
        keys = keys_and_values[::2]
        values = [text.strip(" ,;\"'") for text in keys_and_values[1::2]]
        if before_first_key.strip() or len(set(keys)) < len(keys):
            raise error_on_line(line, problem)
        pairs = [f"{quoted(key)} = {quoted(text)}" for key, text in zip(keys, values, strict=True)]
        rows.append("{" + ", ".join(pairs) + "}")
    return "[" + ", ".join(rows) + "]"

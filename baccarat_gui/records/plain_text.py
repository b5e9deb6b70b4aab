"""Results written as letters or words: a shoe to a line, a result to a line, or under headings."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.i18n import tr
from baccarat_gui.records.reading import NoResults, Reading, check_hands, quoted
from baccarat_gui.records.vocabulary import SHOE_HEADING, results_in, winner_in

# Twelve decks cannot give more rounds than this.
_LONGEST_SHOE = 156
# A label ends with a colon, or with a number: "Shoe 3: ", "2024-05-01 ", "第2靴".
_LABEL = re.compile(r".{0,80}:(?!\d)|.{0,80}[\d靴][.)]?")
_SPARE_LINES = 10
Place = Callable[[int], str]


def at_line(number: int) -> str:
    return tr("Line {number}", number=number)


class _Line(NamedTuple):
    number: int
    label: str
    results: list[Result]


@dataclass
class _Section:
    heading: str
    lines: list[_Line] = field(default_factory=list)


def read_line(text: str) -> tuple[str, list[Result] | None, str]:
    """The label, the results after it (None if this is no line of results), and any mistyped character."""
    text = text.partition(" #")[0].partition(" //")[0]
    results, stray = results_in(text)
    if not stray:
        return "", results, ""
    label = _LABEL.match(text)
    # A number in the midst of results is a slip, not the end of a label.
    if label and (label[0].endswith(":") or len(results) < 2) and not label[0].endswith(("able:", "ame:")):
        labelled, stray_after = results_in(text[label.end() :])
        if labelled and not stray_after:
            return label[0].strip(' :,;.)\t"'), labelled, ""
        if stray_after:
            text, stray = text[label.end() :], stray_after
    words = re.findall(r"[^\W_]+", text[:400].lower())
    letters = "".join(words)
    nearly = sum(map(letters.count, "bpt庄闲和莊閒閑")) > 0.6 * len(letters) > 1
    return "", None, stray if nearly or sum(map(bool, map(winner_in, words))) > 0.6 * len(words) > 1 else ""


def read_lines(
    lines: Iterable[tuple[int, str]], total: int, reading: Reading, place: Place = at_line
) -> None:
    sections, faults = [_Section("")], list[tuple[int, str]]()
    waiting: list[tuple[int, str, bool]] = []  # lines of words since the last results
    hands = kept = others = previous = 0
    for count, (number, text) in enumerate(lines):
        if count % 4096 == 0:
            reading.progress(number / total)
        if text.startswith(("#", "//")) and not SHOE_HEADING.match(text) and not text.startswith("##"):
            label, results, stray = read_line(text[1:]) if text[1:2].isdigit() else ("", [], "")
        else:
            label, results, stray = read_line(text)
        if results:
            _close_headings(waiting, sections, faults)
            if SHOE_HEADING.match(label) and (shoe := _up_to_its_number(label)) != sections[-1].heading:
                sections.append(_Section(shoe))
            sections[-1].lines.append(_Line(number, label, results))
            hands, kept = hands + len(results), kept + 1
            check_hands(hands)
        elif results is None:
            others += 1
            if stray:
                faults.append((number, tr("left out, because {text} is not a result", text=quoted(stray))))
            else:
                waiting.append(
                    (number, text, number > previous + 1 or text.endswith(":") or text.startswith("#"))
                )
            if others > 4 * kept + 100 * _SPARE_LINES:
                break
        previous = number
    if not kept or others > 4 * kept + _SPARE_LINES or len(waiting) > kept + 2:
        raise NoResults(f"{place(faults[0][0])}: {faults[0][1]}" if faults else _why_not(kept))
    faults += [_no_results(number, text) for number, text, _ in waiting if not SHOE_HEADING.match(text)]
    for number, fault in sorted(faults):
        reading.warn(place(number), fault)
    sections = [section for section in sections if section.lines]
    for section in sections:
        _add_section(section, len(sections) > 1, reading, place)


def _up_to_its_number(label: str) -> str:
    """The label "Shoe 2 hand 5" is still shoe 2."""
    return re.sub(r"(?<=\d)[\s,;].*", "", label)


def _why_not(kept: int) -> str:
    if kept:
        return tr("Most lines hold no results, so this does not look like a record of baccarat")
    return tr("No results were found: expected B, P and T, or Banker, Player and Tie, or 庄, 闲 and 和")


def _no_results(number: int, text: str) -> tuple[int, str]:
    return number, tr("left out, because {text} holds no result", text=quoted(text))


def _close_headings(
    waiting: list[tuple[int, str, bool]], sections: list[_Section], faults: list[tuple[int, str]]
) -> None:
    """Results have come: decide whether the words before them were a heading or stray lines."""
    if not waiting:
        return
    heading = next((text for _, text, _ in waiting if SHOE_HEADING.match(text)), None)
    _, first_text, set_apart = waiting[0]
    like_the_last = sections[-1].heading and re.sub(r"\d+", "", first_text) == re.sub(
        r"\d+", "", sections[-1].heading
    )
    if heading or set_apart or like_the_last or not sections[-1].lines:
        sections.append(_Section(heading or first_text))
    elif sections[-1].heading and len(sections[-1].lines[-1].results) > 1:
        sections.append(_Section(first_text))
    else:
        faults += [_no_results(number, text) for number, text, _ in waiting]
    waiting.clear()


def _add_section(section: _Section, one_of_several: bool, reading: Reading, place: Place) -> None:
    lines, title = section.lines, section.heading.strip(' #=-*:[],;\t"')
    named_shoe = bool(SHOE_HEADING.match(section.heading))
    # Numbered lines under an unnumbered heading, such as "shoe, results", are a shoe each.
    own_shoes = len({line.label for line in lines}) == len(lines) > 1 and not re.search(r"\d", title)
    one_each = all(len(line.results) == 1 for line in lines)
    headed = bool(section.heading) and (named_shoe or one_of_several)
    wrapped = headed and sum(len(line.results) for line in lines) <= _LONGEST_SHOE
    joined = one_each or (wrapped and not own_shoes)
    if joined and not one_each and not named_shoe and len(lines) > 1:
        reading.warn(
            place(lines[0].number), tr("the lines under {text} were read as one shoe", text=quoted(title))
        )
    reading.next_shoe(title)
    for line in lines:
        if not joined:
            reading.next_shoe(line.label or (title if len(lines) == 1 else ""))
        reading.add(*line.results)

"""A known history, in any layout, is read exactly or asked about. A clean file is never asked about."""

import os
from collections import Counter
from datetime import date

import pytest

from baccarat_gui.importer.answers import Answers, RecordMark, RecordQuestion
from baccarat_gui.importer.reader import read_record
from tests.importer.histories import random_case

MOST_QUESTIONS = 3


def is_exact(reading, case):
    """Dates that the file leaves open may be left out, but are never wrong."""
    if [shoe.letters for shoe in reading.shoes] != [shoe.letters for shoe in case.shoes]:
        return False
    days = [shoe.started_at and date.fromtimestamp(shoe.started_at) for shoe in reading.shoes]
    if not case.has_dates or (reading.dates_left_out and "unclear dates" in case.habits):
        return not any(days)
    return days == [shoe.start.date() for shoe in case.shoes]


def can_be_answered(case, question, answers, questions_left=MOST_QUESTIONS):
    """Whether some of the offered answers lead to the exact history."""
    offered = [answers.with_choice(choice) for choice in question.choices]
    if question.words:
        for mark in RecordMark:
            offered.append(answers._replace(codes={**answers.codes, **dict.fromkeys(question.words, mark)}))
    for each in offered:
        try:
            if is_exact(read_record(case.data, each), case):
                return True
        except RecordQuestion as next_question:
            if questions_left > 1 and can_be_answered(case, next_question, each, questions_left - 1):
                return True
    return False


def outcome_of(case):
    try:
        return "exact" if is_exact(read_record(case.data), case) else "wrong"
    except RecordQuestion as question:
        if not case.habits:
            return "asked, though clean"
        return "asked" if can_be_answered(case, question, Answers()) else "asked, with no right answer"


@pytest.mark.parametrize(
    ("first_seed", "cases"),
    [(0, 250), pytest.param(250, int(os.environ.get("BACCARAT_RECORD_CASES", 1500)), marks=pytest.mark.slow)],
    ids=["some", "many"],
)
def test_a_history_is_read_exactly_or_asked_about(first_seed, cases):
    outcomes = {seed: outcome_of(random_case(seed)) for seed in range(first_seed, first_seed + cases)}
    counts = Counter(outcomes.values())
    print(dict(counts))
    assert {seed: outcome for seed, outcome in outcomes.items() if outcome not in ("exact", "asked")} == {}
    assert counts["exact"] > 0.8 * cases

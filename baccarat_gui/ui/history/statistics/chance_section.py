"""The second section of Statistics: the shoes' winners and streaks, beside what chance predicts.

A streak is a run of wins by one side.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from baccarat_gui.analysis.streaks import LONGEST_TALLIED, ChanceTally, StreakStatistics
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.history.statistics.tall_chart import TallChart
from baccarat_gui.ui.history.wording import SEPARATOR, hand_count_text, shoe_count_text
from baccarat_gui.ui.theme.art_colours import STREAK_LENGTH_BAR
from baccarat_gui.ui.theme.colours import SIDE_COLOURS
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column
from baccarat_gui.ui.widgets.pages import WrappingColumns

_MIN_COUNT_WITHOUT_DECIMALS = 100  # A smaller expected count is shown to one decimal place.


class _Bar(NamedTuple):
    """One bar of a chart, which counts how often something happened."""

    name: str
    colour: str
    tally: ChanceTally
    seen_text: str  # the real figure
    expected_text: str  # the figure that chance predicts

    @property
    def marked_seen_text(self) -> str:
        """The real figure, followed by a star if it is outside its normal range."""
        return f"{self.seen_text} *" if self.tally.is_unusual else self.seen_text


class _BarChart(TallChart):
    """Shows what happened as bars. Over each bar is a pale box, for the range that chance predicts."""

    def __init__(self, title: str, y_format: Callable[[float], str]) -> None:
        super().__init__(title, "", y_format)

    def show_bars(self, bars: Sequence[_Bar], *, summary: str, hand_count: int, as_shares: bool) -> None:
        """Plot each bar's count, or its share of all the hands if `as_shares` is true.

        A screen reader says `summary` before the figures.
        """
        divisor = hand_count if as_shares else 1
        self.clear()
        column_names: dict[float, str] = {}
        for x, bar in enumerate(bars):
            self.add_bars([x], [bar.tally.seen / divisor], bar.colour)
            column_names[x] = f"{bar.name}\n{bar.marked_seen_text}\n({bar.expected_text})"

        # Nothing can happen fewer than 0 times, or more often than there are hands.
        tallies = [bar.tally for bar in bars]
        self.add_expected_ranges(
            range(len(bars)),
            low=[max(tally.expected - tally.margin, 0) / divisor for tally in tallies],
            middle=[tally.expected / divisor for tally in tallies],
            high=[min(tally.expected + tally.margin, hand_count) / divisor for tally in tallies],
            name=tr("What chance predicts (the figure in brackets)"),
        )
        self.set_x_labels(column_names)
        spoken_bars = [_bar_in_words(bar) for bar in bars]
        self.describe(" ".join([summary, *spoken_bars]))


class ChanceSection(QWidget):
    """Says whether the shoes were unusual, and shows why in two bar charts."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = label(role="lead", wrap=True)
        self.counted = label(role="note", wrap=True)  # It says which shoes and hands were counted.
        self.winners = _BarChart(tr("Who won"), lambda share: format_percent(share, 0))
        self.streaks = _BarChart(tr("Streaks, by wins in a row"), lambda count: f"{count:,.0f}")
        explanation = tr(
            "By chance alone, a bar ends inside its pale box about 19 times in 20. "
            "A streak is a run of wins by one side, and a Tie does not end it."
        )
        heading = label(tr("Were the shoes unusual?"), role="section")
        header = column(heading, self.verdict, self.counted, spacing=3)
        charts = WrappingColumns(self.winners, self.streaks, min_column_width=560, width_shares=(2, 3))
        self.setLayout(column(header, charts, label(explanation, role="note", wrap=True)))

    def show_statistics(
        self, statistics: StreakStatistics, scope_description: str, *, of_selected_shoes: bool
    ) -> None:
        """Show the statistics of one or more hands. `scope_description` says which were counted."""
        self.verdict.setText(_verdict(statistics))
        details = [scope_description]
        if not of_selected_shoes:  # The description of selected shoes already says how many there are.
            details.append(shoe_count_text(statistics.shoes))
        details.append(hand_count_text(statistics.hands))
        details.append(
            tr_plural("Longest streak: {count} win", "Longest streak: {count} wins", statistics.longest)
        )
        self.counted.setText(SEPARATOR.join(details))

        question = tr("Were the shoes unusual?")
        self.winners.show_bars(
            _winner_bars(statistics),
            summary=f"{question} {self.verdict.text()}",
            hand_count=statistics.hands,
            as_shares=True,
        )
        self.streaks.show_bars(
            _streak_bars(statistics),
            summary=f"{self.counted.text()}.",
            hand_count=statistics.hands,
            as_shares=False,
        )


def _winner_bars(statistics: StreakStatistics) -> list[_Bar]:
    """Return a bar for each of Banker, Player and Tie, labelled with its share of the hands."""
    bars = []
    for side in (Side.BANKER, Side.PLAYER, Side.TIE):
        tally = statistics.shares[side]
        seen_text = format_percent(tally.seen / statistics.hands, 1)
        expected_text = format_percent(tally.expected / statistics.hands, 1)
        bars.append(_Bar(side.label, SIDE_COLOURS[side], tally, seen_text, expected_text))
    return bars


def _streak_bars(statistics: StreakStatistics) -> list[_Bar]:
    """Return a bar for each length of streak. The last bar also counts every longer streak."""
    bars = []
    for length, tally in enumerate(statistics.streaks, start=1):
        name = tr("{length} or more", length=length) if length == LONGEST_TALLIED else str(length)
        decimals = 1 if tally.expected < _MIN_COUNT_WITHOUT_DECIMALS else 0
        seen_text = f"{tally.seen:,}"
        expected_text = f"{tally.expected:,.{decimals}f}"
        bars.append(_Bar(name, STREAK_LENGTH_BAR, tally, seen_text, expected_text))
    return bars


def _bar_in_words(bar: _Bar) -> str:
    return tr(
        "{name}: {seen}, where chance predicts {expected}.",
        name=bar.name,
        seen=bar.marked_seen_text,
        expected=bar.expected_text,
    )


def _verdict(statistics: StreakStatistics) -> str:
    """Answer the section's question, "Were the shoes unusual?"."""
    tallies = [*statistics.shares.values(), *statistics.streaks]
    unusual_tallies = [tally for tally in tallies if tally.is_unusual]
    if not unusual_tallies:
        return tr("No. The winners and the streaks are all within normal luck.")
    return tr_plural(
        "{count} of these {total} bars, marked *, is outside its normal range. "
        "Chance alone often puts one or two there.",
        "{count} of these {total} bars, marked *, are outside their normal range. "
        "Chance alone often puts one or two there.",
        len(unusual_tallies),
        total=len(tallies),
    )

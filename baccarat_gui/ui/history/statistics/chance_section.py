"""The middle of Statistics: the shoes' winners and streaks, beside what chance predicts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from baccarat_gui.analysis.streaks import LONGEST, Statistics, Tally
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.history.statistics.tall_chart import TallChart
from baccarat_gui.ui.history.wording import SEPARATOR, hand_count_text, shoe_count_text
from baccarat_gui.ui.theme import SIDE_COLOURS
from baccarat_gui.ui.widgets.kit import column, label
from baccarat_gui.ui.widgets.pages import Columns

_STREAK_SHADE = "#a8863a"
_FEWEST_WITHOUT_DECIMALS = 100


class _Bar(NamedTuple):
    name: str
    shade: str
    tally: Tally
    seen_text: str
    expected_text: str


def _winner_bars(found: Statistics) -> list[_Bar]:
    bars = []
    for side in (Side.BANKER, Side.PLAYER, Side.TIE):
        tally = found.shares[side]
        seen = format_percent(tally.seen / found.hands, 1)
        expected = format_percent(tally.expected / found.hands, 1)
        bars.append(_Bar(side.label, SIDE_COLOURS[side], tally, seen, expected))
    return bars


def _streak_bars(found: Statistics) -> list[_Bar]:
    bars = []
    for length, tally in enumerate(found.streaks, 1):
        name = tr("{length} or more", length=length) if length == LONGEST else str(length)
        decimals = 1 if tally.expected < _FEWEST_WITHOUT_DECIMALS else 0
        bars.append(_Bar(name, _STREAK_SHADE, tally, f"{tally.seen:,}", f"{tally.expected:,.{decimals}f}"))
    return bars


def _verdict(found: Statistics) -> str:
    tallies = [*found.shares.values(), *found.streaks]
    unusual = sum(tally.is_unusual for tally in tallies)
    if not unusual:
        return tr("No. The winners and the streaks are all within normal luck.")
    return tr_plural(
        "{count} of these {total} bars, marked *, is outside its normal range. "
        "Chance alone often puts one or two there.",
        "{count} of these {total} bars, marked *, are outside their normal range. "
        "Chance alone often puts one or two there.",
        unusual,
        total=len(tallies),
    )


class _BarChart(TallChart):
    """Each bar is what happened. Over it is the range that chance predicts."""

    def __init__(self, title: str, y_format: Callable[[float], str]) -> None:
        super().__init__(title, "", y_format)

    def show_bars(self, bars: Sequence[_Bar], summary: str, most: int, out_of: int = 1) -> None:
        """No count can be above `most`, and each is divided by `out_of`.

        A screen reader says `summary` before the figures.
        """
        self.clear()
        names: dict[float, str] = {}
        spoken = [summary]
        for x, bar in enumerate(bars):
            self.bars([x], [bar.tally.seen / out_of], bar.shade)
            seen = f"{bar.seen_text} *" if bar.tally.is_unusual else bar.seen_text
            names[x] = f"{bar.name}\n{seen}\n({bar.expected_text})"
            spoken.append(
                tr(
                    "{name}: {seen}, where chance predicts {expected}.",
                    name=bar.name,
                    seen=seen,
                    expected=bar.expected_text,
                )
            )
        self.ranges(
            range(len(bars)),
            low=[max(bar.tally.expected - bar.tally.reach, 0) / out_of for bar in bars],
            middle=[bar.tally.expected / out_of for bar in bars],
            high=[min(bar.tally.expected + bar.tally.reach, most) / out_of for bar in bars],
            name=tr("What chance predicts (the figure in brackets)"),
        )
        self.name_columns(names)
        self.describe(" ".join(spoken))


class ChanceSection(QWidget):
    """Says whether the shoes were unusual, and shows why in two bar charts."""

    def __init__(self) -> None:
        super().__init__()
        self.verdict = label(role="lead", wrap=True)
        self.counted = label(role="note", wrap=True)
        self.winners = _BarChart(tr("Who won"), lambda share: format_percent(share, 0))
        self.streaks = _BarChart(tr("Streaks, by wins in a row"), lambda count: f"{count:,.0f}")
        key = tr(
            "By chance alone, a bar ends inside its pale box about 19 times in 20. "
            "A streak is a run of wins by one side, and a Tie does not end it."
        )
        words = column(label(tr("Were the shoes unusual?"), "section"), self.verdict, self.counted, spacing=3)
        charts = Columns(self.winners, self.streaks, narrowest=560, shares=(2, 3))
        self.setLayout(column(words, charts, label(key, "note", wrap=True)))

    def show_statistics(self, found: Statistics, scope: str, *, of_selected_shoes: bool) -> None:
        """`scope` says whose shoes were counted, and which. For selected shoes, it also says how many."""
        longest = tr_plural("Longest streak: {count} win", "Longest streak: {count} wins", found.longest)
        self.verdict.setText(_verdict(found))
        counted = [scope, hand_count_text(found.hands), longest]
        if not of_selected_shoes:
            counted.insert(1, shoe_count_text(found.shoes))
        self.counted.setText(SEPARATOR.join(counted))
        question = tr("Were the shoes unusual?")
        self.winners.show_bars(
            _winner_bars(found), f"{question} {self.verdict.text()}", found.hands, out_of=found.hands
        )
        self.streaks.show_bars(_streak_bars(found), f"{self.counted.text()}.", found.hands)

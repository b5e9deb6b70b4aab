"""Before dealing: what the job is, and the terms of a practice shoe."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.dealing import SHORT_SHOE, Terms
from baccarat_gui.training.drills import level_text
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.art.tiles import fitted, ground
from baccarat_gui.ui.commands import key_name, title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.emblems import emblem, small_emblem
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import STRETCH, column, holder, label, row
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.segments import Segments
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView, icon

NARROWEST_COLUMN = 560  # in units
_MOST_POINTS = 4


def school_header(command: str, go_back: Callable[[], object], *buttons: QWidget) -> QHBoxLayout:
    """The top row of a page in the dealer school: the way back, the title and any buttons."""
    back = back_button(title("dealer-school"), go_back)
    return row(back, label(title(command), "section"), STRETCH, *buttons, spacing=16)


def start_button(start: Callable[[], object]) -> QPushButton:
    return page_button("start", tr("Start dealing"), start, main=True)


class Briefing(ArtView):
    """A picture above a few numbered points that say what to do."""

    def __init__(self, command: str, *below: QWidget) -> None:
        self._name = title(command)
        self._texts = [label(role="lead", wrap=True) for _ in range(_MOST_POINTS)]
        self._points = [
            holder(row(icon(pictures.number_badge(number), 32, 32), text, spacing=14))
            for number, text in enumerate(self._texts, 1)
        ]
        picture = ArtView(fitted(emblem(command), most=2), least=(200, 150))
        layout = column(picture, *self._points, *below, margin=PADDING + 4, spacing=14)
        layout.setStretch(0, 1)
        super().__init__(ground("burgundy", pictures.SOFT_GOLD), layout)

    def show_points(self, points: Sequence[str]) -> None:
        for text, words in zip(self._texts, points, strict=False):
            text.setText(words)
        for index, point in enumerate(self._points):
            point.setVisible(index < len(points))
        self.describe(self._name, " ".join(points))


class PracticeShoePage(ScrollingPage):
    """Explains how to deal a practice shoe, and lets the learner choose how hard it is."""

    def __init__(self, context: Context, start: Callable[[], object], go_back: Callable[[], object]) -> None:
        super().__init__(title("deal-a-shoe"))
        self._context = context
        self.terms = Terms()
        self._briefing = Briefing("deal-a-shoe")
        # By the name of the field of `Terms` that each one sets.
        headings = {
            "bettors": tr("Number of bettors"),
            "level": tr("Bet size"),
            "short": tr("Length of the shoe"),
            "marks": tr("When to collect commission"),
        }
        self._choices: dict[str, Segments[Any]] = {}
        self._rows: dict[str, QWidget] = {}
        panel = column(margin=PADDING + 4)
        for field, heading in headings.items():
            self._choices[field] = Segments(field, heading, partial(self._choose, field))
            words = column(STRETCH, label(heading, "lead"), self._choices[field], STRETCH, spacing=6)
            self._rows[field] = holder(row(icon(small_emblem(field), 104, 90), words))
            panel.addWidget(self._rows[field], 1)
        panel.addWidget(start_button(start))
        choices = ArtView(ground(), panel)

        self.body.addLayout(school_header("deal-a-shoe", go_back))
        self.body.addWidget(Columns(self._briefing, choices, narrowest=NARROWEST_COLUMN), 1)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _choose(self, field: str, value: Any) -> None:
        self.terms = self.terms._replace(**{field: value})
        self._refresh()

    def _refresh(self) -> None:
        rules = self._context.game.rules
        terms = self.terms
        bettors = {count: str(count) for count in range(1, MAX_SEATS + 1)}
        lengths = {True: tr_plural("{count} hand", "{count} hands", SHORT_SHOE), False: tr("A whole shoe")}
        collecting = {True: tr("At the end of the shoe"), False: tr("From each win")}
        self._choices["bettors"].show_options(bettors, terms.bettors)
        self._choices["level"].show_options({level: level_text(level, rules) for level in Level}, terms.level)
        self._choices["short"].show_options(lengths, terms.short)
        self._choices["marks"].show_options(collecting, terms.marks)
        self._rows["marks"].setVisible(bool(rules.commission_taken))

        points = [
            tr(
                "Burn (discard) as many cards as the first card shows. In each hand, call the totals,"
                " who draws and who wins."
            ),
            tr("Take the losing bets, and then pay the winning bets. Go seat by seat from your right."),
            tr(
                "Click a bet, or press its seat's number. For a Tie or side bet at seat 1, press {key}.",
                key=key_name("side-1"),
            ),
        ]
        if rules.commission_taken and terms.marks:
            points.append(tr("Mark the commission that each seat owes, and collect it after the last hand."))
        self._briefing.show_points(points)

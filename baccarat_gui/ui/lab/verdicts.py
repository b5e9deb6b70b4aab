"""A card for each system, with its verdict and a picture of how its trips ended."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import describe
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.endings import Endings, draw_endings
from baccarat_gui.ui.art.tiles import ground, sized, tile_bounds
from baccarat_gui.ui.lab import words
from baccarat_gui.ui.lab.figures import trip_endings
from baccarat_gui.ui.lab.findings import Findings, Settings
from baccarat_gui.ui.lab.shelf import MAX_COMPARED
from baccarat_gui.ui.widgets.kit import STRETCH, column, holder, label, plain_tooltip, row, say, unbreakable
from baccarat_gui.ui.widgets.pages import Columns, page_button
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView

STALE_OPACITY = 0.45
# With fewer cards than this, the spare height stays empty, so that a lone card is not stretched.
_CARDS_THAT_FILL_THE_PAGE = 3


class VerdictContent(NamedTuple):
    """What one card says."""

    title: str
    rule: str
    caution: str
    verdict: str  # or why the system has no results
    endings: Endings | None
    stale: bool


def _verdict_on(system: System, findings: Findings | None, settings: Settings) -> VerdictContent:
    rule = describe(system, settings.rules)
    caution = words.caution(system, settings.rules)
    if findings and (summary := findings.of(system)):
        endings = trip_endings(findings.run, summary)
        stale = findings.settings != settings
        return VerdictContent(system.title, rule, caution, words.verdict(findings, system), endings, stale)
    reason = settings.refusal(system) or words.not_run(findings, system)
    return VerdictContent(system.title, rule, caution, reason, None, False)


@art(tile_bounds)
def _dots(
    painter: QPainter, width: float, height: float, endings: Endings, full_bar: float, stale: bool
) -> None:
    painter.setOpacity(STALE_OPACITY if stale else 1)
    draw_endings(painter, QRectF(0, 0, width, height), endings, full_bar=full_bar)


class VerdictCard(ArtView):
    """One place in the comparison. It shows whichever system has that place."""

    def __init__(
        self,
        show_worst: Callable[[], object],
        change: Callable[[], object],
        remove: Callable[[], object],
    ) -> None:
        self._title = label(role="section", wrap=True)
        self._rule = label(role="note", wrap=True)
        self._caution = label(wrap=True)
        self._verdict = label(role="lead", wrap=True)
        self._dots = ArtView(None, least=(300, 134))
        self.worst = page_button("worst", tr("Show the worst trip"), show_worst)
        self.change = page_button("change", tr("Change…"), change)
        self.remove = page_button("remove", "×", remove)

        text = column(STRETCH, self._title, self._rule, self._caution, self._verdict, STRETCH, spacing=2)
        results = Columns(holder(text), self._dots, narrowest=560, shares=(6, 5))
        last_buttons = row(self.change, self.remove, spacing=6)
        last_buttons.setStretch(0, 1)
        layout = row(results, column(STRETCH, self.worst, last_buttons, STRETCH, spacing=8), spacing=PADDING)
        layout.setContentsMargins(PADDING, 10, PADDING, 10)
        layout.setStretch(0, 1)
        super().__init__(ground(), layout)

    def show_verdict(self, verdict: VerdictContent, full_bar: float) -> None:
        """`full_bar` is the amount that fills a bar under the dots. It is the same on every card."""
        self._title.setText(verdict.title)
        self._rule.setText(verdict.rule)
        say(self._caution, verdict.caution, "warning")
        self._verdict.setText(unbreakable(verdict.verdict))
        self._verdict.setEnabled(not verdict.stale)
        endings = verdict.endings
        self._dots.set_drawing(sized(_dots, endings, full_bar, verdict.stale) if endings else None)
        self.worst.setEnabled(endings is not None)

        spoken = (verdict.verdict, endings.in_words if endings else "", verdict.caution, verdict.rule)
        self.describe(verdict.title, " ".join(filter(None, spoken)))
        self.worst.setAccessibleDescription(verdict.title)
        self.change.setAccessibleDescription(verdict.title)
        # The name also tells the window that the second half of a double-click has met another system.
        removal = tr("Remove {name} from the comparison", name=verdict.title)
        self.remove.setAccessibleName(removal)
        self.remove.setToolTip(plain_tooltip(removal))


class VerdictList(QWidget):
    """The cards of the systems that are being compared. Each signal carries a system."""

    worst_wanted = Signal(object)
    change_wanted = Signal(object)
    removal_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[System, VerdictContent]] = []
        self._cards = [self._make_card(place) for place in range(MAX_COMPARED)]
        self._column = column()
        for card in self._cards:
            self._column.addWidget(card, 1)
        self._column.addStretch()
        self.setLayout(self._column)

    def _make_card(self, place: int) -> VerdictCard:
        return VerdictCard(
            lambda: self.worst_wanted.emit(self._systems[place]),
            lambda: self.change_wanted.emit(self._systems[place]),
            lambda: self.removal_wanted.emit(self._systems[place]),
        )

    @property
    def _systems(self) -> list[System]:
        return [system for system, _ in self.rows]

    def card_of(self, system: System) -> VerdictCard:
        return self._cards[self._systems.index(system)]

    def show_systems(self, systems: Sequence[System], findings: Findings | None, settings: Settings) -> None:
        self.rows = [(system, _verdict_on(system, findings, settings)) for system in systems]
        full_bar = max((each.endings.largest_average for _, each in self.rows if each.endings), default=0)
        for card, (_, verdict) in zip(self._cards, self.rows, strict=False):
            card.show_verdict(verdict, full_bar)
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(systems))
        self._column.setStretch(MAX_COMPARED, max(0, _CARDS_THAT_FILL_THE_PAGE - len(systems)))

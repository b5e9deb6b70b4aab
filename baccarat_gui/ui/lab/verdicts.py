"""The comparison's Verdicts view: a card for each system, which says and draws how its trips ended."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import describe_system
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.endings import Endings, draw_endings
from baccarat_gui.ui.art.tiles import sized_drawing, tile_background, tile_bounds
from baccarat_gui.ui.lab.figures import trip_endings
from baccarat_gui.ui.lab.findings import ComparisonSettings, Findings
from baccarat_gui.ui.lab.lab_systems import MAX_COMPARED
from baccarat_gui.ui.lab.words import caution_text, no_results_text, verdict_text
from baccarat_gui.ui.widgets.labels import attach_signs_to_amounts, label, plain_tooltip, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row, widget_with_layout
from baccarat_gui.ui.widgets.pages import WrappingColumns, page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

# Results are faded to this opacity when they are stale: when the settings have changed since their run.
STALE_OPACITY = 0.45
# With fewer cards than this, the spare height stays empty, so that a lone card is not stretched.
_CARDS_THAT_FILL_THE_PAGE = 3


class VerdictContent(NamedTuple):
    """What one card shows."""

    title: str
    description: str  # how the system bets
    caution: str  # empty if there is nothing to warn of
    verdict: str  # how the system did, or why it has no results
    endings: Endings | None  # for the picture; None if there are no results
    is_stale: bool


def _content_for(system: System, findings: Findings | None, settings: ComparisonSettings) -> VerdictContent:
    """Return what a system's card shows. `settings` are those in the fields, which may not be the run's."""
    summary = None if findings is None else findings.summary_of(system)
    if findings is not None and summary is not None:
        verdict = verdict_text(findings, system)
        endings = trip_endings(findings.run, summary)
        is_stale = findings.settings != settings
    else:
        verdict = settings.why_unplayable(system) or no_results_text(findings, system)
        endings = None
        is_stale = False
    return VerdictContent(
        title=system.title,
        description=describe_system(system, settings.rules),
        caution=caution_text(system, settings.rules),
        verdict=verdict,
        endings=endings,
        is_stale=is_stale,
    )


@art(tile_bounds)
def _endings_art(
    painter: QPainter, width: float, height: float, endings: Endings, full_bar_cents: float, is_stale: bool
) -> None:
    painter.setOpacity(STALE_OPACITY if is_stale else 1)
    draw_endings(painter, QRectF(0, 0, width, height), endings, full_bar=full_bar_cents)


class VerdictCard(ArtView):
    """The card at one position in the list. It shows whichever system has that position."""

    def __init__(
        self,
        *,
        show_worst_trip: Callable[[], object],
        change_system: Callable[[], object],
        remove_system: Callable[[], object],
    ) -> None:
        self._title = label(role="section", wrap=True)
        self._description = label(role="note", wrap=True)
        self._caution = label(wrap=True)
        self._verdict = label(role="lead", wrap=True)
        self._picture = ArtView(None, min_size=(300, 134))
        self.worst_trip_button = page_button("worst", tr("Show the worst trip"), show_worst_trip)
        self.change_button = page_button("change", tr("Change…"), change_system)
        self.remove_button = page_button("remove", "×", remove_system)

        text_column = column(
            STRETCH, self._title, self._description, self._caution, self._verdict, STRETCH, spacing=2
        )
        text_and_picture = WrappingColumns(
            widget_with_layout(text_column), self._picture, min_column_width=560, width_shares=(6, 5)
        )
        lower_buttons = row(self.change_button, self.remove_button, spacing=6)
        lower_buttons.setStretchFactor(self.change_button, 1)
        buttons = column(STRETCH, self.worst_trip_button, lower_buttons, STRETCH, spacing=8)
        layout = row(text_and_picture, buttons, spacing=TILE_PADDING)
        layout.setContentsMargins(TILE_PADDING, 10, TILE_PADDING, 10)
        layout.setStretchFactor(text_and_picture, 1)
        super().__init__(tile_background(), layout)

    def show_content(self, content: VerdictContent, full_bar_cents: float) -> None:
        """Fill in the card. `full_bar_cents` is the amount that fills a bar under the picture's dots."""
        self._title.setText(content.title)
        self._description.setText(content.description)
        show_or_hide_note(self._caution, content.caution, "warning")
        self._verdict.setText(attach_signs_to_amounts(content.verdict))
        self._verdict.setEnabled(not content.is_stale)  # A disabled label is dimmed.
        if content.endings is None:
            self._picture.set_drawing(None)
        else:
            self._picture.set_drawing(
                sized_drawing(_endings_art, content.endings, full_bar_cents, content.is_stale)
            )
        self.worst_trip_button.setEnabled(content.endings is not None)
        self._describe_for_screen_readers(content)

    def _describe_for_screen_readers(self, content: VerdictContent) -> None:
        picture_in_words = "" if content.endings is None else content.endings.in_words
        texts = (content.verdict, picture_in_words, content.caution, content.description)
        self.describe(content.title, " ".join(text for text in texts if text))
        self.worst_trip_button.setAccessibleDescription(content.title)
        self.change_button.setAccessibleDescription(content.title)
        # Removing a system moves the next one's button under the pointer. `InputHabits` sees that the
        # button's name has changed, and so ignores the second half of a double-click.
        removal = tr("Remove {name} from the comparison", name=content.title)
        self.remove_button.setAccessibleName(removal)
        self.remove_button.setToolTip(plain_tooltip(removal))


class VerdictList(QWidget):
    """The cards of the systems that are being compared. Each signal carries the system of its card."""

    worst_trip_wanted = Signal(object)
    change_wanted = Signal(object)
    removal_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[System, VerdictContent]] = []
        # There is a card for every position. Those that have no system are hidden.
        self._cards = [self._make_card(position) for position in range(MAX_COMPARED)]
        self._column = column()
        for card in self._cards:
            self._column.addWidget(card, 1)
        self._column.addStretch()
        self.setLayout(self._column)

    def _make_card(self, position: int) -> VerdictCard:
        return VerdictCard(
            show_worst_trip=lambda: self.worst_trip_wanted.emit(self._systems[position]),
            change_system=lambda: self.change_wanted.emit(self._systems[position]),
            remove_system=lambda: self.removal_wanted.emit(self._systems[position]),
        )

    @property
    def _systems(self) -> list[System]:
        return [system for system, _ in self.rows]

    def card_of(self, system: System) -> VerdictCard:
        return self._cards[self._systems.index(system)]

    def show_systems(
        self, systems: Sequence[System], findings: Findings | None, settings: ComparisonSettings
    ) -> None:
        """Show a card for each system, with its results if `findings` has them."""
        contents = [_content_for(system, findings, settings) for system in systems]
        self.rows = list(zip(systems, contents, strict=True))
        # The bars on all the cards share one scale, so that they can be compared.
        pictures = [content.endings for content in contents if content.endings is not None]
        full_bar_cents = max((endings.largest_average for endings in pictures), default=0)
        for card, content in zip(self._cards, contents, strict=False):
            card.show_content(content, full_bar_cents)
        for position, card in enumerate(self._cards):
            card.setVisible(position < len(systems))
        spacer_index = len(self._cards)
        self._column.setStretch(spacer_index, max(0, _CARDS_THAT_FILL_THE_PAGE - len(systems)))

"""One shoe's fingerprint, above either its cards and its proof, or the reason why they are not shown."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.card_runs import card_runs
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.cards import CARD_HEIGHT, card_back
from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS, saved_painter
from baccarat_gui.ui.art.rasters import rasterise
from baccarat_gui.ui.history.proof.card_list import ShoeCardList
from baccarat_gui.ui.history.proof.check_page import ProofCheckPage
from baccarat_gui.ui.history.proof.copying import copy_button
from baccarat_gui.ui.history.wording import join_sentences
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, IVORY
from baccarat_gui.ui.widgets.labels import label, shrinkable
from baccarat_gui.ui.widgets.layouts import (
    STRETCH,
    column,
    framed_box,
    keep_space_when_hidden,
    row,
    widget_with_layout,
)
from baccarat_gui.ui.widgets.picture import DialogPicture

_DIGITS_IN_A_GROUP = 8

# The picture of a spread of face-down cards.
_SPREAD_HEIGHTS = (60, 170)  # the least and the most, in pixels
_CARDS_IN_SPREAD = 21
_SPREAD_RADIUS = 1500  # of the arc along which the cards lie, in the felt's layout units
_DEGREES_BETWEEN_CARDS = 1.15
_SPREAD_HEIGHT_IN_CARDS = 1.42


class ShownShoe(NamedTuple):
    """What is shown of one shoe. Only a finished shoe has an id, a proof and cards here."""

    name: str
    fingerprint: str | None
    status: str  # a sentence or two that say why there is no fingerprint, or when the cards can be seen
    awaits_cut: bool = False
    id: int = 0
    proof: str | None = None
    finished: Shoe | None = None


def _in_groups(fingerprint: str) -> str:
    """Return a fingerprint as HTML. Colours divide it into groups, because spaces would be copied with it."""
    groups = []
    for index, start in enumerate(range(0, len(fingerprint), _DIGITS_IN_A_GROUP)):
        group_colour = IVORY if index % 2 else BRIGHT_GOLD
        digits = fingerprint[start : start + _DIGITS_IN_A_GROUP]
        groups.append(f"<span style='color: {group_colour}'>{digits}</span>")
    return "".join(groups)


def _step_box(heading: str, text: str) -> QWidget:
    return framed_box(
        column(
            label(heading, "strong", wrap=True), label(text, "note", wrap=True), STRETCH, margin=12, spacing=4
        )
    )


class ShoeProofView(QWidget):
    """Shows a `ShownShoe`."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._card_back = preferences.card_back
        self.shown: ShownShoe | None = None

        self._name = shrinkable(label(role="note"))
        self.digits = shrinkable(label(role="lead"))
        self.digits.setTextFormat(Qt.TextFormat.RichText)
        self.digits.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy_button = copy_button(tr("Copy fingerprint"), self._fingerprint)
        keep_space_when_hidden(self._copy_button)
        name_row = row(self._name, self._copy_button)
        name_row.setStretch(0, 1)
        # The digits have a line to themselves, so that a narrow window still shows them all.
        fingerprint_box = framed_box(column(name_row, self.digits, margin=10, spacing=0))

        self.status = label(role="lead", wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._secret_page = self._make_secret_page()
        self.cards = ShoeCardList(preferences.four_colours)
        self.check_page = ProofCheckPage()
        self.tabs = QTabWidget()
        self.tabs.addTab(self._make_cards_page(), tr("All the cards"))
        self.tabs.addTab(self.check_page, tr("Check it yourself"))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._secret_page)
        self._pages.addWidget(self.tabs)

        layout = column(fingerprint_box, self._pages, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _make_secret_page(self) -> QWidget:
        steps = row(
            _step_box(
                tr("1. Keep the fingerprint"),
                tr("Copy it to a place of your own, or take a photo. It is made from every card in order."),
            ),
            _step_box(
                tr("2. Play the shoe"),
                tr("Bet as you like. If even one card were moved, the fingerprint would not match."),
            ),
            _step_box(
                tr("3. Check the cards"),
                tr("When the shoe is finished, you can see all its cards here, and check them yourself."),
            ),
        )
        for index in range(steps.count()):
            steps.setStretch(index, 1)
        spread = DialogPicture(self._draw_spread, *_SPREAD_HEIGHTS)
        layout = column(STRETCH, spread, self.status, STRETCH, steps)
        layout.setStretchFactor(spread, 10)
        return widget_with_layout(layout)

    def _make_cards_page(self) -> QWidget:
        key = tr(
            "A blue line marks Player's cards, and a red line marks Banker's. The yellow card is the "
            "cutting card."
        )
        layout = column(label(key, "note", wrap=True), self.cards, spacing=8)
        layout.setContentsMargins(0, 8, 0, 0)
        return widget_with_layout(layout)

    def _draw_spread(self, painter: QPainter, area: QRectF) -> None:
        """Draw face-down cards along an arc, as a dealer spreads them."""
        painter.setRenderHints(SMOOTH_RENDER_HINTS)
        scale = area.height() / (CARD_HEIGHT * _SPREAD_HEIGHT_IN_CARDS)
        back = rasterise(card_back(self._card_back), scale * self.devicePixelRatioF())
        pixel = 1 / self.devicePixelRatioF()
        middle_card_y = CARD_HEIGHT * scale * 0.58
        radius = _SPREAD_RADIUS * scale
        for index in range(_CARDS_IN_SPREAD):
            angle = (index - (_CARDS_IN_SPREAD - 1) / 2) * _DEGREES_BETWEEN_CARDS
            with saved_painter(painter, area.center().x(), middle_card_y + radius, angle):
                painter.translate(0, -radius)
                painter.scale(pixel, pixel)
                painter.drawImage(back.left, back.top, back.image)

    def _fingerprint(self) -> str:
        return (self.shown and self.shown.fingerprint) or ""

    def show_shoe(self, shown: ShownShoe) -> None:
        """Show a shoe. If it is the one on show already, the list stays where the person has scrolled it."""
        previous = self.shown
        self.shown = shown
        self._name.setText(shown.name)
        self.status.setText(shown.status)
        if shown.fingerprint:
            self.digits.setText(_in_groups(shown.fingerprint))
        else:
            self.digits.setText(tr("Shown after the cut") if shown.awaits_cut else tr("No fingerprint"))
        self._copy_button.setVisible(shown.fingerprint is not None)
        self._copy_button.setAccessibleDescription(
            join_sentences(shown.name, self._fingerprint(), shown.status)
        )
        if shown.finished is None or shown.proof is None:
            self._pages.setCurrentWidget(self._secret_page)
            return
        if previous is None or previous.proof != shown.proof:
            self.cards.show_items(card_runs(shown.finished))
            self.check_page.show_proof(shown.id, shown.proof)
        self._pages.setCurrentWidget(self.tabs)

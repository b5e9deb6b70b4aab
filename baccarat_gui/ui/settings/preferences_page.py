"""The fields for pace, look and sound."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import box, downward, saved
from baccarat_gui.ui.art.cards import card_back, card_face
from baccarat_gui.ui.language import LANGUAGES, SYSTEM
from baccarat_gui.ui.table.motion import SPEEDS
from baccarat_gui.ui.theme import CARD_BACKS, FELTS
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    Item,
    check,
    choice,
    column,
    form,
    label,
    number,
    row,
    scrolling,
)
from baccarat_gui.ui.widgets.options import Options


class _Preview(QWidget):
    def __init__(self, editor: "PreferencesEditor") -> None:
        super().__init__(minimumHeight=150)
        self._editor = editor
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, rect = self._editor.read(), QRectF(self.rect())
        scale = min(rect.height() / 200, rect.width() / 690)
        faces = (card_face(card, look["four_colours"]) for card in parse_cards("AS QH 9D KC"))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, rect, 8, downward(rect, *FELTS[look["felt"]]))
            for index, art in enumerate((card_back(look["card_back"]), *faces)):
                with saved(
                    painter, rect.center().x() + (index - 2) * 128 * scale, rect.center().y(), scale=scale
                ):
                    art.paint(painter)


def _page(*items: Item) -> QWidget:
    layout = column(*items, spacing=12)
    layout.setContentsMargins(0, 12, 6, 0)
    return scrolling(layout)


class PreferencesEditor:
    def __init__(self, now: Preferences) -> None:
        self.speed = Options({speed: tr(name) for speed, (name, _) in SPEEDS.items()}, now.speed)
        self.bankroll = number(
            1, MAX_BANKROLL // DOLLAR, now.starting_bankroll // DOLLAR, "$", tr("Starting bankroll")
        )
        self.squeeze = check(tr("Squeeze the cards of the hand that I back"), now.squeeze)
        self.place_cut = check(tr("Let me cut each new shoe"), now.place_cut)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setValue(now.volume)
        self.muted = check(tr("Mute"), now.muted)
        self.voice = check(tr("Dealer's voice (English only)"), now.voice)
        self.language = choice({SYSTEM: tr("The system's language")} | LANGUAGES, now.language)
        self.felt = Options(
            {"green": tr("Green"), "blue": tr("Blue"), "burgundy": tr("Burgundy")},
            now.felt,
            {name: lit for name, (lit, _) in FELTS.items()},
        )
        self.card_back = Options(
            {"crimson": tr("Crimson"), "navy": tr("Navy"), "black": tr("Black")}, now.card_back, CARD_BACKS
        )
        self.four_colours = check(tr("Four-colour deck with large indices"), now.four_colours)
        self.road_shapes = check(
            tr("Letters and shapes on the roads, for colour-blind eyes"), now.road_shapes
        )

        bankroll_note = label(tr("For new seats and rebuys."), "note")
        self.volume.setAccessibleName(tr("Volume"))
        self.play_page = _page(
            label(tr("Speed"), "heading"),
            self.speed,
            label(tr("At the table"), "heading"),
            self.squeeze,
            self.place_cut,
            form((tr("Starting bankroll"), row(self.bankroll, bankroll_note, spacing=12))),
            label(tr("Volume"), "heading"),
            row(self.volume, self.muted, self.voice, spacing=18),
            STRETCH,
        )
        preview = _Preview(self)
        for signal in (
            self.felt.changed,
            self.card_back.changed,
            self.four_colours.toggled,
        ):
            signal.connect(lambda: preview.update())
        look = form(
            (tr("Language"), self.language),
            (tr("Felt"), self.felt),
            (tr("Card backs"), self.card_back),
            ("", self.four_colours),
            ("", self.road_shapes),
        )
        self.look_page = _page(look, preview)

    def read(self) -> dict[str, Any]:
        return {
            "speed": self.speed.chosen,
            "starting_bankroll": self.bankroll.value() * DOLLAR,
            "squeeze": self.squeeze.isChecked(),
            "place_cut": self.place_cut.isChecked(),
            "volume": self.volume.value(),
            "muted": self.muted.isChecked(),
            "voice": self.voice.isChecked(),
            "language": self.language.currentData(),
            "felt": self.felt.chosen,
            "card_back": self.card_back.chosen,
            "road_shapes": self.road_shapes.isChecked(),
            "four_colours": self.four_colours.isChecked(),
        }

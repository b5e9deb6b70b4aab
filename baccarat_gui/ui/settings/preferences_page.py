"""The fields for pace, look and sound."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLayout, QSlider, QWidget

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.roads import results_of
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import saved
from baccarat_gui.ui.art.cards import card_back, card_face
from baccarat_gui.ui.art.tiles import tile
from baccarat_gui.ui.language import LANGUAGES, SYSTEM
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.table.felt.motion import SPEEDS
from baccarat_gui.ui.theme import CARD_BACKS, FELTS
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    check,
    choice,
    column,
    form,
    label,
    number,
    panel,
    row,
)
from baccarat_gui.ui.widgets.options import Options
from baccarat_gui.ui.widgets.picture import Picture


def _explained(switch: QCheckBox, explanation: str) -> QLayout:
    switch.setAccessibleDescription(explanation)
    note = label(explanation, "note", wrap=True)
    note.setIndent(26)
    return column(switch, note, spacing=0)


class PreferencesPage(QWidget):
    """The Settings page for a person's own choices. `read` returns them by their names in `Preferences`."""

    def __init__(self, now: Preferences) -> None:
        super().__init__()
        self.speed = Options({speed: tr(name) for speed, (name, _) in SPEEDS.items()}, now.speed, equal=False)
        self.bankroll = number(
            1, MAX_BANKROLL // DOLLAR, now.starting_bankroll // DOLLAR, "$", tr("Starting bankroll")
        )
        self.squeeze = check(tr("Let me squeeze the cards of the side that I bet on"), now.squeeze)
        self.place_cut = check(tr("Let me cut each new shoe"), now.place_cut)
        self.explain_draws = check(tr("Explain why each hand draws or stands"), now.explain_draws)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setValue(now.volume)
        self.voice = check(tr("Dealer's voice (English only)"), now.voice)
        self.language = choice({SYSTEM: tr("Same as this computer")} | LANGUAGES, now.language)
        self.felt = Options(
            {"green": tr("Green"), "blue": tr("Blue"), "burgundy": tr("Burgundy")},
            now.felt,
            {name: lit for name, (lit, _) in FELTS.items()},
        )
        self.card_back = Options(
            {"crimson": tr("Crimson"), "navy": tr("Navy"), "black": tr("Black")}, now.card_back, CARD_BACKS
        )
        self.four_colours = check(tr("Four-colour cards with large numbers"), now.four_colours)
        self.road_shapes = check(tr("Colour-blind mode: letters and shapes on the roads"), now.road_shapes)

        self.volume.setAccessibleName(tr("Volume"))
        preview = Picture(self._draw_preview, 90)
        for signal in (
            self.felt.changed,
            self.card_back.changed,
            self.four_colours.toggled,
            self.road_shapes.toggled,
        ):
            signal.connect(lambda: preview.update())
        bankroll = row(
            label(tr("Starting bankroll")),
            self.bankroll,
            label(tr("For new players and rebuys."), "note", wrap=True),
            spacing=12,
        )
        bankroll.setStretch(2, 1)
        play = panel(
            tr("At the table"),
            label(tr("Speed"), "note"),
            self.speed,
            STRETCH,
            self.explain_draws,
            _explained(self.squeeze, tr("You get them face down, and bend them to peek.")),
            _explained(self.place_cut, tr("Where you cut does not change the odds.")),
            STRETCH,
            bankroll,
        )
        sound = panel(tr("Sound and voice"), row(label(tr("Volume")), self.volume, self.voice, spacing=14))
        fields = form(
            (tr("Language"), self.language), (tr("Felt"), self.felt), (tr("Card backs"), self.card_back)
        )
        look = panel(tr("Appearance"), fields, self.four_colours, self.road_shapes, preview)
        left = column(play, sound)
        left.setStretch(0, 1)
        layout = row(left, look, spacing=10)
        layout.setContentsMargins(0, 10, 0, 0)
        for place in (0, 1):
            layout.setStretch(place, 1)
        self.setLayout(layout)

    def _draw_preview(self, painter: QPainter, area: QRectF) -> None:
        scale, middle = min(area.height() / 215, area.width() / 640), area.center().y()
        faces = (card_face(card, self.four_colours.isChecked()) for card in parse_cards("9D KC"))
        with tile(painter, area.width(), area.height(), self.felt.chosen):
            for place, drawing in enumerate((card_back(self.card_back.chosen), *faces)):
                with saved(painter, (80 + 122 * place) * scale, middle, scale=scale):
                    drawing.paint(painter)
            road = QRectF(404 * scale, middle - 81 * scale, area.width() - 420 * scale, 162 * scale)
            draw_big_road(painter, road, results_of("BBPBBBBTPPBPPPBB"), self.road_shapes.isChecked())

    def read(self) -> dict[str, Any]:
        return {
            "speed": self.speed.chosen,
            "starting_bankroll": self.bankroll.value() * DOLLAR,
            "squeeze": self.squeeze.isChecked(),
            "place_cut": self.place_cut.isChecked(),
            "explain_draws": self.explain_draws.isChecked(),
            "volume": self.volume.value(),
            "voice": self.voice.isChecked(),
            "language": self.language.currentData(),
            "felt": self.felt.chosen,
            "card_back": self.card_back.chosen,
            "road_shapes": self.road_shapes.isChecked(),
            "four_colours": self.four_colours.isChecked(),
        }

"""The "Play, look and sound" page of Settings, which edits the person's preferences."""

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
from baccarat_gui.ui.art.cards import card_back, card_face
from baccarat_gui.ui.art.painting import saved_painter
from baccarat_gui.ui.art.tiles import inside_tile
from baccarat_gui.ui.language import LANGUAGES, SYSTEM_LANGUAGE
from baccarat_gui.ui.roads.marks import draw_big_road
from baccarat_gui.ui.settings.fields import PAGE_TOP_MARGIN
from baccarat_gui.ui.table.felt.motion import SPEEDS
from baccarat_gui.ui.theme.colours import CARD_BACKS, FELTS
from baccarat_gui.ui.widgets.controls import checkbox, drop_down
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, form_layout, row, titled_box
from baccarat_gui.ui.widgets.number_fields import whole_number_field
from baccarat_gui.ui.widgets.options import OptionButtons
from baccarat_gui.ui.widgets.picture import DialogPicture

_MAX_VOLUME = 100
_VOLUME_STEP = 5
_CHECK_BOX_INDENT = 26  # the pixels from the left of a check box to its text

_PREVIEW_CARDS = "9D KC"
_PREVIEW_RESULTS = "BBPBBBBTPPBPPPBB"  # a letter for each hand's winner: Banker, Player or Tie
# The preview at a scale of 1, in pixels.
_PREVIEW_WIDTH = 640
_PREVIEW_HEIGHT = 215
_FIRST_CARD_X = 80
_CARD_SPACING = 122
_ROAD_LEFT = 404
_ROAD_RIGHT_MARGIN = 16
_ROAD_HEIGHT = 162


class PreferencesPage(QWidget):
    """The choices that apply at every table, in three panels. The page stores nothing itself."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        play_panel = self._make_play_panel(preferences)
        sound_panel = self._make_sound_panel(preferences)
        appearance_panel = self._make_appearance_panel(preferences)

        left_half = column(play_panel, sound_panel)
        left_half.setStretchFactor(play_panel, 1)
        layout = row(left_half, appearance_panel, spacing=10)
        layout.setStretchFactor(left_half, 1)
        layout.setStretchFactor(appearance_panel, 1)
        layout.setContentsMargins(0, PAGE_TOP_MARGIN, 0, 0)
        self.setLayout(layout)

    def _make_play_panel(self, preferences: Preferences) -> QWidget:
        """Make the fields for how hands are dealt, and for the money that a new player starts with."""
        speed_names = {key: tr(name) for key, (name, _) in SPEEDS.items()}
        self.speed = OptionButtons(speed_names, preferences.speed, equal_widths=False)
        self.explain_draws = checkbox(tr("Explain why each hand draws or stands"), preferences.explain_draws)
        self.place_cut = checkbox(tr("Let me cut each new shoe"), preferences.place_cut)
        self.bankroll = whole_number_field(
            1,
            MAX_BANKROLL // DOLLAR,
            value=preferences.starting_bankroll // DOLLAR,
            prefix="$",
            accessible_name=tr("Starting bankroll"),
        )
        bankroll_note = label(tr("For new players and rebuys."), "note", wrap=True)
        bankroll_row = row(label(tr("Starting bankroll")), self.bankroll, bankroll_note, spacing=12)
        bankroll_row.setStretchFactor(bankroll_note, 1)
        return titled_box(
            tr("At the table"),
            label(tr("Speed"), "note"),
            self.speed,
            STRETCH,
            self.explain_draws,
            self._make_squeeze_fields(preferences),
            _with_explanation(self.place_cut, tr("Where you cut does not change the odds.")),
            STRETCH,
            bankroll_row,
        )

    def _make_squeeze_fields(self, preferences: Preferences) -> QLayout:
        """Make the switch for the squeeze, and under it the two choices that go with it."""
        self.squeeze = checkbox(tr("Squeeze the cards"), preferences.squeeze)
        self.always_squeeze = checkbox(tr("I always squeeze"), preferences.always_squeeze)
        self.other_hand_first = checkbox(tr("Open the other hand first"), preferences.other_hand_first)
        always_explanation = tr(
            "You get the cards of the side that you bet on, whatever others bet. The dealer turns the rest."
        )
        self.always_squeeze.setAccessibleDescription(always_explanation)
        self.always_squeeze.setToolTip(always_explanation)
        for choice in (self.always_squeeze, self.other_hand_first):
            choice.setEnabled(preferences.squeeze)
            self.squeeze.toggled.connect(choice.setEnabled)
        choices = row(self.always_squeeze, self.other_hand_first, STRETCH, spacing=18)
        choices.setContentsMargins(_CHECK_BOX_INDENT, 0, 0, 0)
        explanation = tr("The biggest bettor on each side bends its cards open.")
        return column(_with_explanation(self.squeeze, explanation), choices, spacing=4)

    def _make_sound_panel(self, preferences: Preferences) -> QWidget:
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setAccessibleName(tr("Volume"))
        self.volume.setRange(0, _MAX_VOLUME)
        self.volume.setSingleStep(_VOLUME_STEP)
        self.volume.setValue(preferences.volume)
        self.voice = checkbox(tr("Dealer's voice (English only)"), preferences.voice)
        return titled_box(
            tr("Sound and voice"), row(label(tr("Volume")), self.volume, self.voice, spacing=14)
        )

    def _make_appearance_panel(self, preferences: Preferences) -> QWidget:
        language_names = {SYSTEM_LANGUAGE: tr("Same as this computer")} | LANGUAGES
        self.language = drop_down(language_names, preferences.language)
        felt_names = {"green": tr("Green"), "blue": tr("Blue"), "burgundy": tr("Burgundy")}
        felt_colours = {felt: lit_colour for felt, (lit_colour, _) in FELTS.items()}
        self.felt = OptionButtons(felt_names, preferences.felt, swatches=felt_colours)
        felt_explanation = tr(
            "The usual felt is for lessons, and for tables with no colour of their own, such as Classic."
        )
        self.felt.setAccessibleDescription(felt_explanation)
        card_back_names = {"crimson": tr("Crimson"), "navy": tr("Navy"), "black": tr("Black")}
        self.card_back = OptionButtons(card_back_names, preferences.card_back, swatches=CARD_BACKS)
        self.four_colours = checkbox(tr("Four-colour cards with large numbers"), preferences.four_colours)
        self.road_shapes = checkbox(
            tr("Colour-blind mode: letters and shapes on the roads"), preferences.road_shapes
        )

        self._preview = DialogPicture(self._draw_preview, min_height=90)
        self.felt.changed.connect(self._redraw_preview)
        self.card_back.changed.connect(self._redraw_preview)
        self.four_colours.toggled.connect(self._redraw_preview)
        self.road_shapes.toggled.connect(self._redraw_preview)

        fields = form_layout(
            (tr("Language"), self.language),
            (tr("Card backs"), self.card_back),
            (tr("Usual felt"), self.felt),
        )
        felt_note = label(felt_explanation, "note", wrap=True)
        return titled_box(
            tr("Appearance"), fields, felt_note, self.four_colours, self.road_shapes, self._preview
        )

    def _redraw_preview(self) -> None:
        self._preview.update()

    def _draw_preview(self, painter: QPainter, area: QRectF) -> None:
        """Draw the felt, a card's back, two faces and a road (a chart of past results), as selected."""
        scale = min(area.height() / _PREVIEW_HEIGHT, area.width() / _PREVIEW_WIDTH)
        middle_y = area.center().y()
        cards = [card_back(self.card_back.chosen)]
        for card in parse_cards(_PREVIEW_CARDS):
            cards.append(card_face(card, self.four_colours.isChecked()))
        road_height = _ROAD_HEIGHT * scale
        road_width = area.width() - (_ROAD_LEFT + _ROAD_RIGHT_MARGIN) * scale
        road_area = QRectF(_ROAD_LEFT * scale, middle_y - road_height / 2, road_width, road_height)

        with inside_tile(painter, area.width(), area.height(), self.felt.chosen):
            for index, card_art in enumerate(cards):
                card_x = (_FIRST_CARD_X + _CARD_SPACING * index) * scale
                with saved_painter(painter, card_x, middle_y, scale=scale):
                    card_art.paint(painter)
            draw_big_road(painter, road_area, results_of(_PREVIEW_RESULTS), self.road_shapes.isChecked())

    def read(self) -> dict[str, Any]:
        """Return the fields of `Preferences` that this page edits."""
        return {
            "speed": self.speed.chosen,
            "starting_bankroll": self.bankroll.value() * DOLLAR,
            "squeeze": self.squeeze.isChecked(),
            "always_squeeze": self.always_squeeze.isChecked(),
            "other_hand_first": self.other_hand_first.isChecked(),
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


def _with_explanation(check_box: QCheckBox, explanation: str) -> QLayout:
    """Put a note under a check box, and give the same note to screen readers."""
    check_box.setAccessibleDescription(explanation)
    note = label(explanation, "note", wrap=True)
    note.setIndent(_CHECK_BOX_INDENT)
    return column(check_box, note, spacing=0)

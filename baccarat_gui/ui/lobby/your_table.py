"""The banner of the Play page, which leads back to the table that you are at."""

from functools import partial

from baccarat_gui.game.game import Game
from baccarat_gui.game.seats import Seat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import SizedDrawing, sized_drawing, tile_background
from baccarat_gui.ui.lobby import pictures
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.table.parts.console import balance_text
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note, shrinkable
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

_GAP_ABOVE_BUTTON = 6


def _summary_text(game: Game, seat: Seat) -> str:
    """Return a line with the player's name (if there are several) and their balance."""
    parts = []
    if len(game.seats) > 1:
        parts.append(seat.display_name)
    parts.append(balance_text(seat, game.rules, always_cents=True))
    return "  ·  ".join(parts)


class YourTableBanner(ArtView):
    """A banner with your table's name, your balance, what you have won or lost there, and Continue."""

    def __init__(self, context: PageContext) -> None:
        self._context = context
        self._table_name = label(role="banner-title", wrap=True)
        self._summary = label(role="lead", wrap=True)
        self._net_result = label(wrap=True)
        go_to_table = partial(context.run, "table")
        self._continue_button = page_button("continue", tr("Continue"), go_to_table, main=True)
        self._road_or_chips = ArtView(None, min_size=(120, 132))

        caption = label(tr("Your table").upper(), "eyebrow")
        details = column(
            caption,
            shrinkable(self._table_name),
            self._summary,
            self._net_result,
            STRETCH,
            row(self._continue_button, STRETCH),
            spacing=3,
        )
        details.insertSpacing(details.count() - 1, _GAP_ABOVE_BUTTON)
        layout = row(details, self._road_or_chips, margin=TILE_PADDING, spacing=18)
        layout.setStretchFactor(details, 5)
        layout.setStretchFactor(self._road_or_chips, 6)
        super().__init__(None, layout)

    def refresh(self) -> None:
        """Bring the banner up to date with the game and the active player."""
        game = self._context.game
        seat = game.seats[self._context.presenter.seat]
        self.set_drawing(tile_background(self._context.preferences.current.felt_at(game.rules), GOLD))
        self._table_name.setText(game.rules.title)
        summary = _summary_text(game, seat)
        self._summary.setText(summary)

        net_cents = game.net_at_this_table[seat.id]
        net_text = ""
        if net_cents:
            net_text = tr("{net} at this table", net=game.rules.money(net_cents, signed=True))
        show_or_hide_note(self._net_result, net_text, "good" if net_cents > 0 else "error")

        # Tab reaches only the button, so a screen reader is given the banner's text there.
        spoken_parts = (game.rules.title, summary, net_text)
        self._continue_button.setAccessibleDescription(". ".join(part for part in spoken_parts if part))
        self._road_or_chips.set_drawing(self._road_or_chips_drawing(seat))

    def _road_or_chips_drawing(self, seat: Seat) -> SizedDrawing:
        """Return a drawing of the shoe's results so far or, before its first hand, of the player's chips."""
        results = self._context.presenter.flow.revealed_results
        if results:
            road_shapes = self._context.preferences.current.road_shapes
            return sized_drawing(pictures.banner_big_road, results, road_shapes)
        return sized_drawing(pictures.bankroll_chips, seat.chips, self._context.game.rules.rack)

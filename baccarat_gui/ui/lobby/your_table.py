"""The banner of the Play page, which leads back to the table that you are at."""

from functools import partial

from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import RIGHT
from baccarat_gui.ui.art.tiles import fitted, ground, sized
from baccarat_gui.ui.lobby import pictures
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.table.parts.console import balance_text
from baccarat_gui.ui.theme import GOLD
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row, say, shrinkable
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView


class YourTableBanner(ArtView):
    """It shows the shoe's big road or, before the first hand, your chips."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._name = label(role="hero", wrap=True)
        self._summary = label(role="lead", wrap=True)
        self._result = label(wrap=True)
        self._continue = page_button("continue", tr("Continue"), partial(context.run, "table"), main=True)
        self._progress = ArtView(None, least=(60, 76))

        foot = row(column(STRETCH, self._continue), self._progress, spacing=22)
        foot.setStretch(1, 1)
        eyebrow = label(tr("Your table").upper(), "eyebrow")
        words = column(eyebrow, shrinkable(self._name), self._summary, self._result, foot, spacing=3)
        words.setStretch(4, 1)
        layout = row(
            words, ArtView(fitted(pictures.natural_nine(), RIGHT), least=(120, 180)), margin=PADDING + 2
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 1)
        super().__init__(None, layout)

    def refresh(self) -> None:
        game = self._context.game
        preferences = self._context.preferences.now
        seat = game.seats[self._context.presenter.seat]
        self.set_drawing(ground(preferences.felt, GOLD))
        self._name.setText(game.rules.title)

        summary = [seat.title] if len(game.seats) > 1 else []
        if game.source.finished:
            summary.append(tr("End of the shoe"))
        else:
            summary.append(tr("Hand {hand}", hand=len(game.results) + 1))
        summary.append(balance_text(seat, game.rules, always_cents=True))
        self._summary.setText("  ·  ".join(summary))

        net = game.since_sitting[seat.id]
        result = tr("{net} at this table", net=game.rules.money(net, signed=True)) if net else ""
        say(self._result, result, "good" if net > 0 else "error")
        spoken = (game.rules.title, self._summary.text(), result)
        self._continue.setAccessibleDescription(". ".join(filter(None, spoken)))

        letters = "".join(hand.winner.letter for hand in self._context.presenter.flow.revealed_results)
        if letters:
            self._progress.set_drawing(sized(pictures.banner_big_road, letters, preferences.road_shapes))
        else:
            self._progress.set_drawing(sized(pictures.bankroll_chips, seat.chips, game.rules.rack))

"""What the real table offers to somebody who has just sat down: the squeeze, and a fresh shoe."""

from baccarat_gui.game.game import Game
from baccarat_gui.game.game_flow import GameFlow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.table.game_table import GameTable


class _SeatingOffer:
    """An offer that opens at each move to a table, and lapses when it is answered or a hand is dealt."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._answered_at_move: int | None = None

    @property
    def is_open(self) -> bool:
        return self._game.has_just_sat_down and self._answered_at_move != self._game.moves_made

    def close(self) -> None:
        self._answered_at_move = self._game.moves_made


def add_seating_offers(table: GameTable, context: PageContext) -> None:
    """Add both offers. The second is shown once the first has been answered."""
    _offer_squeeze(table, context)
    _offer_fresh_shoe(table, context)


def _offer_squeeze(table: GameTable, context: PageContext) -> None:
    """Offer the squeeze at a table in Macau's style, where it is the custom."""
    game = context.game
    offer = _SeatingOffer(game)

    def is_open() -> bool:
        return offer.is_open and game.rules.macau_style and not context.preferences.current.squeeze

    def accept() -> None:
        offer.close()
        context.preferences.change(squeeze=True)

    def decline() -> None:
        offer.close()
        context.presenter.refresh()

    table.parts.invitation.add_offer("macau-squeeze", tr("Turn on the squeeze"), is_open, accept, decline)


def _offer_fresh_shoe(table: GameTable, context: PageContext) -> None:
    """Offer a fresh shoe to somebody who has joined one in the middle."""
    game = context.game
    offer = _SeatingOffer(game)

    def is_open() -> bool:
        return offer.is_open and bool(game.results)

    def accept() -> None:
        context.presenter.attempt(GameFlow.new_shoe)

    def decline() -> None:
        offer.close()
        context.presenter.refresh()

    table.parts.invitation.add_offer("fresh-shoe", tr("Ask for a fresh shoe"), is_open, accept, decline)

"""The real table, which is the one whose hands and balances are saved.

Unlike a practice table, it has the full toolbar, every side panel, each shoe's fingerprint, a summary at the
end of each shoe, and invitations to try other parts of the game.
"""

from functools import partial

from baccarat_gui.i18n import tr
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.shell.seating_offers import add_seating_offers
from baccarat_gui.ui.table.game_table import GameTable
from baccarat_gui.ui.table.panels.registry import PANELS
from baccarat_gui.ui.table.part_sets import GameTableOptions
from baccarat_gui.ui.table.parts.fingerprint import FingerprintLine
from baccarat_gui.ui.table.parts.toolbar import MAIN_TABLE_TOOLBAR

# After this many hands, the person is not a newcomer, and is not invited to the tour any more.
_HANDS_AS_A_NEWCOMER = 10


def make_real_table(context: PageContext) -> GameTable:
    """Return a table for the saved game. Its invitations take priority in the order given here."""
    options = GameTableOptions(run_command=context.run, toolbar=MAIN_TABLE_TOOLBAR, panels=tuple(PANELS))
    table = GameTable(context.presenter, options)
    table.parts.add(FingerprintLine(table.part_context(), partial(context.run, "fingerprint")))
    _offer_shoe_summary(table, context)
    add_seating_offers(table, context)
    _offer_computer_players(table, context)
    _offer_tour(table, context)
    return table


def _offer_shoe_summary(table: GameTable, context: PageContext) -> None:
    """Turn on the summary at the end of a shoe, and offer it again if the person played straight past it."""

    def show_cards(shoe_id: int) -> None:
        # The dialog is imported here, so that it does not slow down the start.
        from baccarat_gui.ui.history.proof.dialog import show_fingerprint_of

        show_fingerprint_of(table, context, shoe_id)

    summary = table.shoe_card
    summary.enable(context.store, show_records=partial(context.run, "records"), show_cards=show_cards)
    table.parts.invitation.add_offer(
        "last-shoe",
        tr("How the last shoe went"),
        is_open=lambda: summary.was_missed,
        accept=summary.open,
        decline=summary.dismiss,
    )


def _offer_computer_players(table: GameTable, context: PageContext) -> None:
    """Offer computer players until the person has said either yes or no."""

    def seat_nobody() -> None:
        context.presenter.attempt(lambda flow: flow.set_computer_player_count(0))

    table.parts.invitation.add_offer(
        "invite",
        tr("Invite computer players"),
        is_open=lambda: not context.game.computer_players.offer_was_answered,
        accept=partial(context.run, "company"),
        decline=seat_nobody,
    )


def _offer_tour(table: GameTable, context: PageContext) -> None:
    """Offer the tour until the person takes it, declines it, or has played for a while without it."""

    def withdraw_offer() -> None:
        context.preferences.change(tour_offered=True)

    def withdraw_offer_unless_newcomer() -> None:
        is_offered = not context.preferences.current.tour_offered
        if is_offered and context.store.hands_dealt >= _HANDS_AS_A_NEWCOMER:
            withdraw_offer()

    table.parts.invitation.add_offer(
        "tour",
        tr("New to baccarat? Take the tour"),
        is_open=lambda: not context.preferences.current.tour_offered,
        accept=partial(context.run, "tour"),
        decline=withdraw_offer,
    )
    context.presenter.round_ended.connect(withdraw_offer_unless_newcomer)

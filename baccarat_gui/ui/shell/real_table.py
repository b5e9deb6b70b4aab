"""What the real table offers that a practice table does not: its buttons, the shoe's card and invitations."""

from functools import partial

from baccarat_gui.i18n import tr
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.table.game_table import GameTable
from baccarat_gui.ui.table.panels.registry import PANELS
from baccarat_gui.ui.table.part_sets import GameTableOptions
from baccarat_gui.ui.table.parts.toolbar import MAIN_TABLE_TOOLBAR

_HANDS_OF_A_NEWCOMER = 10


def make_real_table(context: Context) -> GameTable:
    game, presenter, preferences = context.game, context.presenter, context.preferences

    def withdraw_the_tour() -> None:
        if len(game.results) >= _HANDS_OF_A_NEWCOMER or game.shoe_number > 1:
            preferences.change(tour_offered=True)

    table = GameTable(presenter, GameTableOptions(context.run, MAIN_TABLE_TOOLBAR, tuple(PANELS)))
    card, offer = table.shoe_card, table.parts.invitation.offer
    card.offer(context.store, partial(context.run, "records"))
    offer("last-shoe", tr("How the last shoe went"), lambda: card.was_missed, card.open, card.dismiss)
    offer(
        "invite",
        tr("Invite computer players"),
        lambda: not game.company.asked,
        partial(context.run, "company"),
        lambda: presenter.attempt(lambda flow: flow.invite(0)),
    )
    offer(
        "tour",
        tr("New to baccarat? Take the tour"),
        lambda: not preferences.now.tour_offered,
        partial(context.run, "tour"),
        lambda: preferences.change(tour_offered=True),
    )
    presenter.round_ended.connect(withdraw_the_tour)
    return table

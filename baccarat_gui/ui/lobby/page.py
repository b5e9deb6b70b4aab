"""Play: the seat to go back to, the other ways to play, and every table."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.game.flow import Flow
from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import Tournaments, best_result
from baccarat_gui.training.night import Plan
from baccarat_gui.ui.art.doors import Door, door_tile
from baccarat_gui.ui.art.tiles import heading
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.lobby import pictures
from baccarat_gui.ui.lobby.cashier import Cashier
from baccarat_gui.ui.lobby.pictures import PAD
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.scene.hotspot import gold_sprite, plain_sprite
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, ScrollingTiles, Tiles, grid, rows
from baccarat_gui.ui.table.console import balance_text
from baccarat_gui.ui.theme import money_colour
from baccarat_gui.ui.widgets.kit import column


class _PlayTiles(Tiles):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.tournament_standing = ""

    def lay_out(self, width: float, height: float) -> float:
        inner, tall = width - 2 * MARGIN, min(max(height * 0.32, 226), 300)
        if width < 1200:
            seat = QRectF(MARGIN, 24, inner, tall)
            doors = seat.translated(0, tall + GAP)
        else:
            seat = QRectF(MARGIN, 24, inner * 0.57, tall)
            doors = QRectF(seat.right() + GAP, 24, inner - seat.width() - GAP, tall)
        self._kept_seat(seat)
        self._doors(doors)
        self.picture(heading(tr("Tables")), MARGIN, doors.bottom() + 32)
        for name, text, press, from_right in (
            ("cashier", tr("Cashier…"), lambda: Cashier(self, self._context).open(), 370),
            ("own-table", tr("Build a table…"), partial(self._context.run, "build-table"), 180),
        ):
            place = QRectF(width - MARGIN - from_right, doors.bottom() + 12, 180, 38)
            self.button(name, place, press, plain_sprite).describe(text)
        top = doors.bottom() + 60
        return self._tables(QRectF(MARGIN, top, inner, height - top - 24)) + 24

    def _kept_seat(self, area: QRectF) -> None:
        context = self._context
        game, look, results = context.game, context.preferences.now, context.presenter.flow.revealed_results
        seat = game.seats[context.presenter.seat]
        hand = (
            tr("End of the shoe") if game.source.finished else tr("Hand {hand}", hand=len(game.results) + 1)
        )
        name = seat.title if len(game.seats) > 1 else ""
        standing = "  ·  ".join(filter(None, (name, hand, balance_text(seat, game.rules, always_cents=True))))
        letters = "".join(result.winner.letter for result in results)
        net = game.since_sitting[seat.id]
        going = tr("{net} since you sat down", net=game.rules.money(net, signed=True)) if net else ""
        kept = pictures.KeptSeat(
            game.rules.title,
            standing,
            going,
            money_colour(net),
            letters,
            look.felt,
            look.road_shapes,
            seat.chips,
            game.rules.rack,
        )
        self.picture(pictures.kept_seat(area.width(), area.height(), kept), area.left(), area.top())
        place = QRectF(area.left() + PAD, area.bottom() - PAD - 50, 180, 56)
        button = self.button("continue", place, partial(context.run, "table"), gold_sprite)
        button.describe(tr("Continue"), ". ".join(filter(None, (game.rules.title, standing, going))))

    def _doors(self, area: QRectF) -> None:
        plan = Plan.usual(self._context.game.rules)
        evening = tr(
            "{bankroll} for {hours} hours", bankroll=plan.rules.money(plan.bankroll), hours=plan.hours
        )
        doors = {
            "tournaments": Door(
                title("tournament"),
                tr("Outplay five rivals"),
                self.tournament_standing,
                "burgundy",
                pictures.draw_rivals,
            ),
            "night-out": Door(
                title("night-out"), tr("Rehearse a real casino visit"), evening, "blue", pictures.draw_night
            ),
        }
        for (command, door), cell in zip(doors.items(), rows(area, (len(doors),)), strict=True):
            self.picture(door_tile(cell.width(), cell.height(), door), cell.left(), cell.top())
            self.button(f"door-{command}", cell, partial(self._context.run, command)).describe(
                door.title, door.detail
            )

    def _tables(self, area: QRectF) -> float:
        current = self._context.game.rules
        tables = [*PRESETS.values(), *self._context.store.tables.load().values()]
        tables += [] if current in tables else [current]
        cells = grid(area, len(tables), 330, 186)
        for index, (rules, cell) in enumerate(zip(tables, cells, strict=True)):
            edge = tr("Banker edge {edge}", edge=format_percent(fresh_odds(rules)["banker"].edge))
            card = pictures.table_card(cell.width(), cell.height(), rules, edge, rules == current)
            self.picture(card, cell.left(), cell.top())
            terms = [limits_text(rules.hand_limits, rules), pictures.table_terms(rules), edge]
            terms += [tr("You are sitting here")] * (rules == current)
            control = self.button(f"table-{index}", cell, partial(self._sit, rules))
            control.describe(rules.title, ". ".join(terms), "\n".join([rules.title, *terms]))
        return cells[-1].bottom()

    def _sit(self, rules: Rules) -> None:
        context = self._context

        def move(flow: Flow) -> None:
            context.store.tables.keep(context.game.rules)
            flow.change_rules(rules)

        if rules == context.game.rules or context.presenter.attempt(move):
            context.run("table")


def _tournament_standing(saved: Tournaments) -> str:
    if (latest := saved.latest()) and not latest.finish:
        return tr("Your seat is kept")
    if best := best_result(past := saved.past()):
        return tr("Your best · {finish}", finish=best.words)
    return tr("No finish yet in the usual format") if past else tr("Not played yet")


class PlayPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.tiles, self._tournaments = _PlayTiles(context), Tournaments(context.store)
        self.setLayout(column(ScrollingTiles(self.tiles)))
        context.presenter.changed.connect(self._follow)
        context.tables_changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self.tiles.tournament_standing = _tournament_standing(self._tournaments)
        self.tiles.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.tiles.refresh()

    def take_focus(self) -> None:
        self.tiles.setFocus()

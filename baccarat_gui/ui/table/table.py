"""The table widget: its parts, the order in which they are drawn, and its keys."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.game.flow import Action
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat
from baccarat_gui.game.rounds import Round
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.commands import bind, is_key
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.felt.card_sprites import hand_sprites, opening_sprites, shoe_sprites
from baccarat_gui.ui.table.felt.chip_sprites import chip_sprites
from baccarat_gui.ui.table.felt.cloth import felt
from baccarat_gui.ui.table.felt.layout import Layout, layout_for
from baccarat_gui.ui.table.felt.motion import Glide
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.intents import SHORTCUTS, Mode, Proceed, StopAfterThisRound
from baccarat_gui.ui.table.ordinary_mode import play
from baccarat_gui.ui.table.panels.registry import PANELS, open_panels
from baccarat_gui.ui.table.panels.side_panel import SidePanel
from baccarat_gui.ui.table.parts.betting_area import Spots
from baccarat_gui.ui.table.parts.calls import Calls
from baccarat_gui.ui.table.parts.console import Console
from baccarat_gui.ui.table.parts.cut import Cut
from baccarat_gui.ui.table.parts.flights import Flights
from baccarat_gui.ui.table.parts.invitation import Invitation
from baccarat_gui.ui.table.parts.other_seats import Others
from baccarat_gui.ui.table.parts.part import Part
from baccarat_gui.ui.table.parts.quick_bets import QuickBets
from baccarat_gui.ui.table.parts.rack import ChipRack
from baccarat_gui.ui.table.parts.seat_plates import SeatPlates
from baccarat_gui.ui.table.parts.shoe_card import ShoeCard
from baccarat_gui.ui.table.parts.squeeze import Squeeze
from baccarat_gui.ui.table.parts.toolbar import Toolbar
from baccarat_gui.ui.table.parts.winning import Winning
from baccarat_gui.ui.table.presenter import Presenter

P = TypeVar("P", bound=Part)
_CHIP_BEATS = (Beat.TAKE, Beat.PAY, Beat.HOME)
_PREPARING_SECONDS = 0.001


class TableWidget(Stage):
    """The felt with all its parts, the roads and the side panels. The presenter says what to show."""

    def __init__(
        self,
        presenter: Presenter,
        mode: Mode | None = None,
        *,
        console: bool = True,
        panels: tuple[str, ...] = ("chart",),
    ) -> None:
        """`mode` hears every intent, and `panels` may be opened. Without `console` there is only felt."""
        self.places, self._arranged = layout_for(1600, 900), False
        super().__init__(QSizeF(self.places.whole_width, self.places.height))
        self.presenter = presenter
        self._console = console
        self.possible_panels = panels if console else ()
        self.panels: dict[str, SidePanel] = {}
        self.send = mode or partial(play, presenter)
        presenter.setParent(self)
        self.setAccessibleName(tr("Baccarat table"))
        self.setMinimumSize(560, 400)
        # The table itself holds the focus, so that no control has it until Tab gives it.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._still: dict[Part, list[Sprite]] = {}
        self._chips: list[Sprite] = []
        self._focus: list[Sprite] = []
        self._prepared_for: Round | None = None
        self._upcoming: Iterator[None] = iter(())
        self._tab_order: list[Hotspot] = []
        self._refreshing = False
        # The pointer leaves one control as it enters the next, and one refresh serves both.
        self._restyling = QTimer(self, singleShot=True, interval=0)
        self._restyling.timeout.connect(self.refresh)

        given = self._given
        self.flights = Flights(*given)
        self.spots, self.seats, self.calls = Spots(*given), SeatPlates(*given), Calls(*given)
        self.toolbar, self.invitation = Toolbar(*given), Invitation(*given)
        self.squeeze, self.cut, self.shoe_card = Squeeze(*given), Cut(*given), ShoeCard(*given)
        self.roads = RoadsView(presenter.preferences, enlarges=True)
        self.roads.setParent(self)
        self.roads.hide()
        self._roads_area = QRectF()
        self.spots.flights = self.flights
        others = Others(*given)
        others.plates, others.tags_all = self.seats, not console
        self.seats.room_below = self.calls.has_console = console
        self._under_large_roads: list[Part] = [self.spots, self.seats, self.flights, others]
        below: list[Part] = []
        if console:
            below = [QuickBets(*given), ChipRack(*given).aim_at(self.spots), buttons := Console(*given)]
            self.buttons, self.squeeze.spared = buttons, [buttons.controls["deal"]]
        # In the order of Tab. What moves is drawn the other way round, so that the first lies on top.
        self.parts: list[Part] = [
            self.spots,
            self.seats,
            *below,
            self.shoe_card,
            self.calls,
            self.toolbar,
            self.invitation,
            self.squeeze,
            self.cut,
            Winning(*given),
            others,
            self.flights,
        ]
        for command, intent in SHORTCUTS.items() if console else ():
            bind(command, self, partial(self.send, intent))
        self.roads.bead_style_chosen.connect(lambda style: presenter.model.change(bead_style=style))
        presenter.moved_on.connect(self._follow)
        presenter.ticked.connect(self._next_frame)

    @property
    def _given(self) -> tuple[Stage, Presenter, Layout, Callable[[], None], Mode]:
        return self, self.presenter, self.places, self.refresh, self.send

    def add_part(self, kind: type[P], *, first: bool = False) -> P:
        """A mode's own part, which lies over the cards and chips. The `first` is so for Tab too."""
        self.parts.insert(0 if first else self.parts.index(self.shoe_card), part := kind(*self._given))
        return part

    @property
    def controls(self) -> list[Hotspot]:
        """Every hotspot of the table, its panels and its roads, in the order of Tab."""
        owners: list[Part | SidePanel | RoadsView] = [*self.parts, *self.panels.values(), self.roads]
        return [control for owner in owners for control in owner.controls]

    def restyle(self) -> None:
        self._restyling.start()

    def refresh(self) -> None:
        self._follow(False)

    def _follow(self, mere_beat: bool) -> None:
        # Showing or hiding a control under the pointer asks for a refresh of its own.
        if self._refreshing:
            return
        self._refreshing = True
        try:
            if not mere_beat:
                self._restyling.stop()
                self._arrange()
                self._still = {part: [] for part in self._in_view}
            parts = [part for part in self.parts if part.follows_beats or not mere_beat]
            for part in parts:
                part.refresh()
            self._still |= {part: list(part.still_sprites()) for part in parts if part in self._still}
            if not mere_beat:
                self._follow_phase()
            self._place_chips()
        finally:
            self._refreshing = False
        self.redraw()

    def _follow_phase(self) -> None:
        presenter = self.presenter
        self._place_roads()
        if self.roads.enlarged != self.places.large_roads:
            self.roads.name_the_switch(enlarged=self.places.large_roads)
        self.roads.show_results(
            presenter.flow.revealed_results, presenter.preferences, presenter.game.table_rules
        )
        controls = self.controls
        if controls != self._tab_order:
            self._tab_order = controls
            for first, second in pairwise([self, *self._tab_order]):
                QWidget.setTabOrder(first, second)
        self._focus = list(focus_ring(each for each in self._tab_order if each.parent() is self))

    def _place_roads(self) -> None:
        """The roads give up their room to the welcome and to the end-of-shoe card."""
        if not self._console or self.invitation.is_welcoming:
            area = QRectF()
        elif self.shoe_card.is_up:
            area = self.places.roads_under_shoe_card
        else:
            area = self.places.roads
        if area.isEmpty():
            if self.roads.isAncestorOf(self.focusWidget()):
                heir = self.shoe_card.controls["shoe-card"] if self.shoe_card.is_up else self
                heir.setFocus()
            self.roads.hide()
        elif area != self._roads_area:
            self.roads.stand_in(self.to_widget(), area)
            self.roads.show()
            self.roads.raise_()
        self._roads_area = area

    @property
    def _in_view(self) -> list[Part]:
        return (
            [part for part in self.parts if part not in self._under_large_roads]
            if self.places.large_roads
            else self.parts
        )

    def _chip_sprites(self, playback: Playback, glides: Sequence[Glide]) -> list[Sprite]:
        return (
            []
            if self.places.large_roads
            else chip_sprites(self.places, self.presenter.game, self.presenter.seat, playback, glides)
        )

    def _place_chips(self) -> None:
        self._chips = self._chip_sprites(self.presenter.playback, self.flights.glides)

    def _next_frame(self) -> None:
        presenter = self.presenter
        if self.flights.land() or presenter.playback.current.beat in _CHIP_BEATS:
            self._place_chips()
        elif presenter.game.pending:
            self._prepare_ahead(presenter.game.pending)
        self.redraw()

    def _prepare_ahead(self, pending: Round) -> None:
        """Spread the drawing of a round's art over its quiet frames, so that no frame has much of it."""
        if pending is not self._prepared_for:
            self._prepared_for, self._upcoming = pending, self._preparing(pending)
        deadline = time.perf_counter() + _PREPARING_SECONDS
        for _ in self._upcoming:
            if time.perf_counter() > deadline:
                break

    def _preparing(self, pending: Round) -> Iterator[None]:
        game, look = self.presenter.game, self.presenter.preferences
        for preview in self.presenter.playback.previews():
            if game.pending is not pending:
                return
            moment = preview.current
            coming = [sprite.art for sprite in hand_sprites(self.places, preview, look)]
            coming.append(self.calls.usual_line(preview.known))
            if moment.beat in (Beat.RESULT, Beat.SQUEEZE):
                for part in self._in_view:
                    coming += part.coming(moment)
                    yield
            if moment.beat is Beat.RESULT:
                yield from self.roads.preparing((*game.results, pending.result))
            elif moment.beat in _CHIP_BEATS:
                coming += (sprite.art for sprite in self._chip_sprites(preview, ()))
            for art in coming:
                self.prepare(art)
                yield

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        look = self.presenter.preferences
        return felt(self.places, self.presenter.game.table_rules, look.felt, look.card_back)

    def sprites(self) -> Iterator[Sprite]:
        presenter = self.presenter
        game, playback, look = presenter.game, presenter.playback, presenter.preferences
        for still in self._still.values():
            yield from still
        yield from shoe_sprites(self.places, playback, game.shoe, look)
        yield from hand_sprites(self.places, playback, look)
        yield from opening_sprites(self.places, playback, look)
        yield from self._chips
        for part in reversed(self._still):
            yield from part.sprites()
        yield from self._focus
        yield from self.calls.toast_sprites()

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _arrange(self) -> None:
        look = self.presenter.preferences
        wanted = open_panels(look, self.possible_panels)
        side_bets = side_bets_of(self.presenter.game.table_rules)
        flow = self.presenter.flow
        large = self._console and look.large_roads and not flow.squeezed and flow.cut_share is None
        places = layout_for(self.width(), self.height(), wanted, side_bets, large)
        if self._arranged and places == self.places:
            return
        self.places, self._arranged = places, True
        self.rescale(QSizeF(places.whole_width, places.height))
        for part in self.parts:
            part.arrange(places)
        self._roads_area = QRectF()
        for name in self.panels.keys() - wanted:
            if self.panels[name].isAncestorOf(self.focusWidget()):
                self.setFocus()
            self.panels[name].hide()
            self.panels.pop(name).deleteLater()
        for name, area in places.panel_places().items():
            if name not in self.panels:
                self.panels[name] = PANELS[name]()(self, self.presenter, name)
                self.panels[name].command_wanted.connect(self.toolbar.run)
            self.panels[name].stand_in(self.to_widget(), area)
            self.panels[name].show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.presenter.playback.waiting:
            self.send(Action.SKIP)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "deal"):
            self.send(Proceed())
        elif is_key(event, "back"):
            self.setFocus()
            self.send(StopAfterThisRound())
            if self.shoe_card.is_up:
                self.shoe_card.dismiss()
            else:
                self.presenter.model.change(large_roads=False)
            event.ignore()
        elif not (self.squeeze.press_key(event) or self.cut.press_key(event)):
            super().keyPressEvent(event)

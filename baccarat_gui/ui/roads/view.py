"""The five roads, the counts and ask-the-road, as one widget."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QHideEvent, QImage

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, BIG, Derived, Mark, Road
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import result_call
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.labels import Touch
from baccarat_gui.ui.commands import with_key
from baccarat_gui.ui.roads.content import BoardMark, RoadsContent, bead_styles
from baccarat_gui.ui.roads.hand_tip import HandTip
from baccarat_gui.ui.roads.layout import LARGE, RoadsLayout, arranged, widened
from baccarat_gui.ui.roads.marks import (
    ask_plate,
    board_name,
    boards,
    cell_light,
    count_line,
    derived_mark,
    more_beyond,
)
from baccarat_gui.ui.roads.scroller import BoardScroller
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring, plain_sprite
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Fluid, Sprite
from baccarat_gui.ui.widgets.kit import announce


class RoadsView(Fluid):
    """Shows a shoe's results on the five roads, and explains any mark that is pointed at."""

    bead_style_chosen = Signal(str)
    enlarge_wanted = Signal()

    def __init__(
        self,
        look: Preferences,
        *,
        asking: bool = True,
        enlarges: bool = False,
        fixed: RoadsLayout | None = None,
    ) -> None:
        super().__init__()
        self._fixed = fixed
        self._arrangement = arrangement = fixed or arranged(*self.logical_size.toTuple(), enlarges=enlarges)
        self._look = look
        self._rules: Rules | None = None
        self._tip: HandTip | None = None
        self._explained: BoardMark | None = None
        self._prepared: RoadsContent | None = None
        self._pinned: Side | None = None
        self.content = self._content_of(())
        self._asked_sides = (Side.BANKER, Side.PLAYER) if asking else ()
        self.controls = Hotspots(self)
        for board in arrangement.boards:
            self.controls.add(
                BoardScroller(self, board, self._next_bead_style if board.name == BEAD else None)
            )
        for side in self._asked_sides:
            self.controls.place(f"ask-{side}", arrangement.ask_area(side), partial(self._pin, side))
        if arrangement.enlarge:
            self.controls.place("enlarge", QRectF(*arrangement.enlarge), self.enlarge_wanted.emit)
        self.name_the_switch(enlarged=False)
        self._fill()

    @property
    def scrollers(self) -> dict[Road, BoardScroller]:
        """The control of each board."""
        return {each.board.name: each for each in self.controls if isinstance(each, BoardScroller)}

    @property
    def asks(self) -> dict[Side, Hotspot]:
        """The two ask-the-road buttons, if this view has them."""
        return {side: self.controls[f"ask-{side}"] for side in self._asked_sides}

    @property
    def _can_enlarge(self) -> bool:
        return "enlarge" in self.controls

    def restyle(self) -> None:
        self._refresh()

    def own_unit(self) -> float:
        return (
            self.width() / self._fixed.width
            if self._fixed
            else max(1, min(self.height() / 180, self.width() / 1700))
        )

    def arrange(self, size: QSizeF) -> None:
        now = self._arrangement = self._fixed or arranged(
            *size.toTuple(), asks=bool(self.asks), enlarges=self._can_enlarge
        )
        for board in now.boards:
            self.scrollers[board.name].board = board
            self.scrollers[board.name].move_to(board.rect)
        for side, control in self.asks.items():
            control.move_to(now.ask_area(side))
        if self._can_enlarge and now.enlarge:
            self.controls["enlarge"].move_to(QRectF(*now.enlarge))
        self.content = self._content_of(self.content.results)
        self._fill()

    def show_results(
        self, results: Sequence[Result], look: Preferences | None = None, rules: Rules | None = None
    ) -> None:
        """Given a table's `rules`, the bead plate marks its long shots."""
        look, rules = look or self._look, rules or self._rules
        same = (look is self._look or look == self._look) and rules is self._rules
        if results != self.content.results or not same:
            ready, self._prepared = self._prepared if same else None, None
            self._look, self._rules = look, rules
            self._pinned = None  # the question was about the roads as they were
            self.content = ready if ready and ready.results == results else self._content_of(results)
            self._fill()

    def _content_of(self, results: Sequence[Result]) -> RoadsContent:
        return RoadsContent(results, self._look.bead_style, self._look.road_shapes, self._rules)

    def preparing(self, results: Sequence[Result]) -> Iterator[None]:
        """Work out the next roads a piece at a time, without showing them."""
        self._prepared = content = self._content_of(results)
        yield
        if self.asks and content.asked:
            yield
        for board in self._arrangement.boards:
            entries, _ = content.described(board)
            if entries:
                self.prepare(entries[-1].art)
            yield
        for sprite in self._count_sprites(content):
            self.prepare(sprite.art)

    def _fill(self) -> None:
        for scroller in self.scrollers.values():
            entries, words = self.content.described(scroller.board)
            scroller.show_entries(entries)
            scroller.describe(scroller.board.label, words)
        for side, control in self.asks.items():
            name = tr("Show the marks that the roads would get if {hand} wins next", hand=side.label)
            control.describe(name, self.content.asked_in_words(side), tip=name)
        self._refresh()

    def name_the_switch(self, *, enlarged: bool) -> None:
        self.enlarged, name = enlarged, tr("Shrink") if enlarged else tr("Enlarge")
        if self._can_enlarge:
            self.controls["enlarge"].describe(name, tip=with_key("large-roads", name))
        self.redraw()

    def _next_bead_style(self) -> None:
        styles = bead_styles()
        now = styles.index(self._look.bead_style) if self._look.bead_style in styles else 0
        style = styles[(now + 1) % len(styles)]
        self.show_results(self.content.results, replace(self._look, bead_style=style))
        self.bead_style_chosen.emit(style)

    def _pin(self, side: Side) -> None:
        self._pinned = None if self._pinned is side else side
        self._refresh()

    @property
    def _asked(self) -> Side | None:
        touched = (side for side, ask in self.asks.items() if ask.touch is not Touch.IDLE or ask.hasFocus())
        return next(touched, self._pinned)

    def _pointed(self) -> tuple[BoardScroller, BoardMark] | None:
        return next(((each, each.pointed) for each in self.scrollers.values() if each.pointed), None)

    def _compared(self) -> list[tuple[int, int]]:
        """The big road's cells behind the derived mark that is pointed at."""
        scroller, entry = self._pointed() or (None, None)
        if scroller and entry and isinstance(entry.source, Mark) and isinstance(scroller.board.name, Derived):
            return [ring.cell for ring in self.content.roads.compared(scroller.board.name, entry.source)]
        return []

    def _refresh(self) -> None:
        self.scrollers[BIG].peek([column for column, _ in self._compared()])
        for scroller in self.scrollers.values() if self._asked else ():
            if self._asked and (ghost := self.content.ghost(scroller.board, self._asked)):
                scroller.bring_into_view(ghost.cell[0])
        self._explain()
        self.redraw()

    def _explain(self) -> None:
        scroller, entry = self._pointed() or (None, None)
        if entry == self._explained:
            return
        self._explained = entry
        self._tip = self._tip or HandTip(self)
        if scroller is None or entry is None:
            self._tip.hide()
            return
        result = self.content.results[entry.hand]
        title = tr("Hand {hand}: {result}", hand=entry.hand + 1, result=result_call(result.outcome))
        detail = self.content.detail(scroller.board, entry)
        x, _ = scroller.board.centre(entry.cell, scroller.first)
        top = (
            self.scrollers[BIG].board.y
            if scroller.board.name != BEAD and self._can_enlarge
            else scroller.board.y
        )
        self._tip.picture.four_colours = self._look.four_colours
        self._tip.show_above(
            self.mapToGlobal(self.to_widget().map(QPointF(x, top))).toPoint(), title, result.deal, detail
        )
        announce(self, f"{title}. {detail}")

    def hideEvent(self, event: QHideEvent) -> None:
        self._pinned = None
        self.redraw()
        if self._tip:
            self._tip.hide()

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return boards(view, self._arrangement)

    def sprites(self) -> Iterator[Sprite]:
        big, asked = self.scrollers[BIG], self._asked
        for cell in self._compared():
            if cell[0] in big.shown:
                yield Sprite(cell_light(big.board.cell, False), *big.board.centre(cell, big.first))
        for scroller in self.scrollers.values():
            yield from self._board_sprites(scroller, asked)
        yield from self._count_sprites(self.content)
        for side, control in self.asks.items():
            yield from self._ask_sprites(side, control)
        if self._can_enlarge:
            yield plain_sprite(self.controls["enlarge"])
        yield from focus_ring(self.controls, -2)

    def _count_sprites(self, content: RoadsContent) -> Iterator[Sprite]:
        x, y, width, height = self._arrangement.counts
        line = (height - 4) / 3
        for index, count in enumerate(content.tally):
            column, row = divmod(index, 3)
            art = count_line(width / 2, line, *count)
            yield Sprite(art, x + width * (0.25 + column / 2), y + 2 + line * (row + 0.5))

    def _board_sprites(self, scroller: BoardScroller, asked: Side | None) -> Iterator[Sprite]:
        board, first = scroller.board, scroller.first
        if scroller.pointed:
            yield Sprite(cell_light(board.cell, True), *board.centre(scroller.pointed.cell, first))
        shown = scroller.shown
        marks = [
            Sprite(entry.art, *board.centre(entry.cell, first))
            for entry in scroller.entries
            if entry.cell[0] in shown
        ]
        yield from marks
        if asked and (ghost := self.content.ghost(board, asked)) and scroller.shows(ghost):
            yield Sprite(cell_light(board.cell, False), *board.centre(ghost.cell, first), opacity=0.6)
            yield Sprite(ghost.art, *board.centre(ghost.cell, first), opacity=0.55)
        rect = board.rect
        left, top = rect.right() - 124, rect.bottom() - 20 - board.cell / 2
        corner_is_free = 1 not in scroller.arrows and not any(
            mark.x > left and mark.y > top for mark in marks
        )
        # A name such as "Cockroach pig" means nothing on a board that has no marks yet.
        awaits_first_mark = isinstance(board.name, Derived) and not scroller.entries
        if corner_is_free and not awaits_first_mark:
            yield Sprite(board_name(board.label), rect.right() - 12, rect.bottom() - 10)
        for way, column in scroller.arrows.items():
            yield Sprite(more_beyond(board.cell, way), board.centre((column, 0), first)[0], rect.center().y())

    def _ask_sprites(self, side: Side, control: Hotspot) -> Iterator[Sprite]:
        rect = control.rect_on_table
        text = tr("B?") if side is Side.BANKER else tr("P?")
        plate = ask_plate(rect.width(), rect.height(), text, side, control.touch, side is self._pinned)
        yield Sprite(plate, *rect.center().toTuple())
        for road, mark in self.content.asked[side][1].items():
            if mark:
                art = derived_mark(
                    min(rect.height() * 0.66, rect.width() * 0.16), road, mark.red, self._look.road_shapes
                )
                yield Sprite(art, rect.left() + rect.width() * (0.28 + 0.195 * road), rect.center().y())


def roads_image(results: Sequence[Result], look: Preferences) -> QImage:
    """A shoe's roads as a picture, with boards as wide as the shoe needs."""
    content = RoadsContent(results, look.bead_style, look.road_shapes)
    widths = {
        board.name: max((entry.cell[0] + 2 for entry in content.entries(board)), default=0)
        for board in LARGE.boards
    }
    view = RoadsView(look, fixed=(whole := widened(widths)))
    view.show_results(results)
    view.resize((whole.size * 1.5).toSize())
    return view.grab().toImage()

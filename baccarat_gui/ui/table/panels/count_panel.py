"""Practice at counting a side bet, beside the real table."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import MINUS, format_number, format_percent
from baccarat_gui.core.rules import PRESETS
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import TAGGED_VALUES, Count
from baccarat_gui.training.counter import CountTrainer, Decision, counts_at, sight_of
from baccarat_gui.ui.art.base import art, box, disc, edges, write
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.commands import bind, is_key, key_name
from baccarat_gui.ui.scene.hotspot import Hotspot, option_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.side_panel import SidePanel
from baccarat_gui.ui.theme import BRIGHT_GOLD, FIELD, GAIN, IVORY, LOSS, MUTED, SANS, font
from baccarat_gui.ui.widgets.kit import announce

_DOT, _METHOD_HEIGHT = 15, 146


def _signed(number: Fraction) -> str:
    return ("+" if number > 0 else MINUS if number < 0 else "") + format_number(abs(number))


def _faces() -> list[str]:
    return [{1: "A", 0: "10"}.get(value, str(value)) for value in TAGGED_VALUES]


@art(lambda tags, width: QRectF(0, 0, width, 50))
def _tags(painter: QPainter, tags: tuple[Fraction, ...], width: float) -> None:
    pitch = width / len(tags)
    for index, (face, tag) in enumerate(zip(_faces(), tags, strict=True)):
        box(painter, QRectF(index * pitch + 1, 0, pitch - 2, 48), 5, FIELD)
        shade = GAIN if tag > 0 else LOSS if tag < 0 else MUTED
        write(painter, face, (index + 0.5) * pitch, 14, font(SANS, 14, 700), IVORY)
        write(painter, _signed(tag), (index + 0.5) * pitch, 35, font(SANS, 15, 600), shade)


@art(lambda decisions, width, height: QRectF(0, 0, width, height))
def _dots(painter: QPainter, decisions: tuple[tuple[bool, bool], ...], width: float, height: float) -> None:
    """A disc for each bet and a ring for each pass. A wrong one is red, and crossed."""
    across = int(width / _DOT)
    for index, (bet, right) in enumerate(decisions[-across * max(int(height / _DOT), 1) :]):
        x, y, shade = (index % across + 0.5) * _DOT, (index // across + 0.5) * _DOT, GAIN if right else LOSS
        disc(painter, x, y, 5, shade if bet else None, shade, 1.4)
        if not right:
            write(painter, "×", x, y - 0.5, font(SANS, 14, 700), FIELD if bet else shade)


def _verdict(decision: Decision) -> str:
    values = {"hand": decision.hand, "edge": format_percent(abs(decision.edge))}
    said = tr("You bet on hand {hand}.") if decision.bet else tr("You did not bet on hand {hand}.")
    whose = (
        tr("The bet favoured you by {edge}.")
        if decision.edge > 0
        else tr("The bet favoured the house by {edge}.")
    )
    parts = ["✓" if decision.right else "✗", said.format(**values), whose.format(**values)]
    misled = not decision.right and decision.advised == decision.bet
    return " ".join(parts + [tr("You followed the count, which is not always right.")] * misled)


class CountPanel(SidePanel):
    """Shows how to count one side bet, asks for the count, and marks each decision."""

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.trainer: CountTrainer | None = None
        self._button_names: list[str] = []
        self._drawn: list[Sprite] = []
        self._graded: Shoe | None = None  # as it was before the hand that was graded last
        self._said = ""
        self._table = parent
        super().__init__(parent, presenter, command)
        self.field = QLineEdit(self, maxLength=6, alignment=Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleName(tr("Running count"))
        self.field.hide()
        bind("give-count", self, self._go_to_the_field)
        presenter.showing_began.connect(self._grade)
        presenter.shoe_began.connect(self._begin_shoe)

    def _go_to_the_field(self) -> None:
        if self.field.isVisible():
            self.field.setFocus()

    def _begin_shoe(self) -> None:
        self._said = ""
        if self.trainer:
            self.trainer.begin_shoe()

    def _grade(self) -> None:
        view = self.presenter.view
        if self.trainer and view.shoe and view.is_dealing and view.shoe is not self._graded:
            self._graded, self._said = view.shoe, ""
            self.trainer.grade(
                view.shoe, view.table_rules, self.trainer.count.bet in view.stakes(self.presenter.seat)
            )

    def _say(self, text: str) -> None:
        self._said = text
        announce(self, text)
        self.refresh()

    def _count_text(self, count: Count) -> str:
        assert self.presenter.view.shoe is not None
        sight = sight_of(self.presenter.view.shoe)
        running = count.running(sight)
        true = _signed(Fraction(round(running / sight.decks_unseen * 10), 10))
        return tr(
            "The running count is {running}, and the true count is {true}.",
            running=_signed(running),
            true=true,
        )

    def _peek(self) -> None:
        if self.trainer:
            self._say(self._count_text(self.trainer.count))

    def _answer(self) -> None:
        shoe, trainer = self.presenter.view.shoe, self.trainer
        try:
            given = int(self.field.text().replace(MINUS, "-").replace(" ", ""))
        except ValueError:
            self._say(tr("Type a whole number, such as -3"))
            return
        assert shoe and trainer
        mark = "✓" if trainer.answer(shoe, given) == given else "✗"
        self._say(f"{mark} {self._count_text(trainer.count)}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.field.hasFocus() and is_key(event, "press"):
            self._answer()
        else:
            super().keyPressEvent(event)

    def _button(self, name: str, area: QRectF, text: str, press: Callable[[], object]) -> Hotspot:
        self._button_names.append(name)
        control = self.controls.place(name, area, press)
        control.describe(text)
        return control

    def _show_field(self, area: QRectF | None) -> None:
        if area:
            self.field.setGeometry(self.to_widget().mapRect(area).toRect())
            self.field.raise_()
        elif self.field.hasFocus():
            self._table.setFocus()
        if bool(area) == self.field.isHidden():
            self.field.clear()
            self.field.setVisible(bool(area))
            announce(self, self._question() if area else "")

    def _question(self) -> str:
        return tr("What is the running count? ({key})", key=key_name("give-count"))

    def refresh(self) -> None:
        if self.room.isEmpty():
            return
        view, chosen = self.presenter.view, self.presenter.preferences.counted_bet
        counts = counts_at(view.table_rules) if view.shoe else []
        count = next((each for each in counts if each.bet == chosen), counts[0] if counts else None)
        if count != (self.trainer and self.trainer.count):
            self.trainer, self._said = CountTrainer(count, Random()) if count else None, ""
        self._drawn = []
        self._button_names = []
        if self.trainer:
            self._lay_trainer(self.trainer, counts)
        else:
            self._lay_offer()

    def _write(
        self, text: str, top: float, height: float, shade: str, size: int = 14
    ) -> tuple[QRectF, str, str]:
        self._drawn.append(
            Sprite(paragraph(text, self.room.width(), height, size, shade), self.room.left(), top, once=True)
        )
        return QRectF(self.room.left(), top, self.room.width(), height), text or tr("Running count"), ""

    def _lay_method(self, count: Count, top: float) -> list[tuple[QRectF, str, str]]:
        left, width = self.room.left(), self.room.width()
        self._drawn.append(Sprite(_tags(count.tags, width), left, top))
        tags = ", ".join(f"{face}: {_signed(tag)}" for face, tag in zip(_faces(), count.tags, strict=True))
        rule = tr(
            "Add up these values for the running count. "
            "Divide it by the decks left for the true count. Bet when that is {least} or more.",
            least=_signed(count.true_count),
        )
        return [(QRectF(left, top, width, 48), tags, ""), self._write(rule, top + 54, 58, MUTED)]

    def _lay_offer(self) -> None:
        (left, top, width, _), tables = edges(self.room), list(filter(counts_at, PRESETS.values()))
        words = tr(
            "Counting cards does not help with Player or Banker bets, but it can beat a few side bets. "
            "This table has none of them. Try {tables}.",
            tables=tr(", ").join(each.title for each in tables),
        )
        lines, top = [self._write(words, top, 112, IVORY, 16)], top + 120
        for count in counts_at(tables[0])[: max(1, int((self.room.bottom() - top - 56) / _METHOD_HEIGHT))]:
            name = bet_name(count.bet, tables[0])
            lines += [self._write(name, top, 24, BRIGHT_GOLD, 15), *self._lay_method(count, top + 28)]
            top += _METHOD_HEIGHT
        area = QRectF(left, min(top + 4, self.room.bottom() - 44), width, 44)
        self._button("change-table", area, tr("Change table"), partial(self.command_wanted.emit, "play"))
        self.describe(lines, self._button_names)
        self._show_field(None)

    def _lay_trainer(self, trainer: CountTrainer, counts: list[Count]) -> None:
        (left, top, width, _), view, count = edges(self.room), self.presenter.view, trainer.count
        pitch = (width + 4) / len(counts)
        for index, each in enumerate(counts):
            area, name = (
                QRectF(left + index * pitch, top, pitch - 4, 32),
                bet_name(each.bet, view.table_rules),
            )
            choose = partial(self.presenter.model.change, counted_bet=each.bet)
            control = self._button(f"count-{each.bet}", area, name, choose)
            control.setCheckable(True)
            control.show_checked(each == count)
        lines = self._lay_method(count, top + 40)
        asking = trainer.is_asking and not (view.is_dealing or view.shoe_is_finished)
        top += 156
        if asking:
            lines.append(self._write(self._said or self._question(), top, 24, BRIGHT_GOLD, 15))
            area = QRectF(left + width / 2 + 2, top + 26, width / 2 - 2, 36)
            self._button("give-count", area, tr("Answer"), self._answer)
        elif self._said:
            lines.append(self._write(self._said, top, 62, BRIGHT_GOLD, 15))
        else:
            self._button("peek", QRectF(left, top + 10, width, 36), tr("Show the count"), self._peek)
        self.describe(lines + self._lay_record(trainer, top + 72), self._button_names)
        self._show_field(QRectF(left, top + 26, width / 2 - 2, 36) if asking else None)

    def _lay_record(self, trainer: CountTrainer, top: float) -> list[tuple[QRectF, str, str]]:
        if not trainer.decisions:
            return [
                self._write(
                    tr("After each hand, you will see whether you were right to make or skip this side bet."),
                    top,
                    60,
                    IVORY,
                    15,
                )
            ]
        score = tr(
            "Correct decisions: {right} of {count}. Correct counts: {answered} of {asked}.",
            right=sum(each.right for each in trainer.decisions),
            count=len(trainer.decisions),
            answered=trainer.answers[True],
            asked=trainer.answers.total(),
        )
        last = trainer.decisions[-1]
        lines = [
            self._write(_verdict(last), top, 62, GAIN if last.right else LOSS),
            self._write(score, top + 64, 40, IVORY),
        ]
        if (room := self.room.bottom() - top - 110) >= _DOT:
            marks = tuple((each.bet, each.right) for each in trainer.this_shoe)
            self._drawn.append(
                Sprite(_dots(marks, self.room.width(), room), self.room.left(), top + 110, once=True)
            )
        return lines

    def contents(self) -> Iterator[Sprite]:
        yield from self._drawn
        for name in self._button_names:
            control = self.controls[name]
            yield option_sprite(control) if control.isCheckable() else plain_sprite(control)

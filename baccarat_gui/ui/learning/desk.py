"""Where an exercise is answered: by button or key, or as an amount that is typed or built from chips."""

import time
from collections import Counter
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import payout_pieces
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.wording import cards_text
from baccarat_gui.files.typed_values import read_cents
from baccarat_gui.i18n import tr
from baccarat_gui.training.exercise import Asking, Choosing, Correcting, Exercise, Showing, Step
from baccarat_gui.training.questions import Question, stacks_of, stacks_text
from baccarat_gui.ui.art.base import text_width, wrapped
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import Touch, caption, paragraph
from baccarat_gui.ui.commands import is_key, key_name
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.scenes import Pane
from baccarat_gui.ui.learning.sheet import Sheet
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, IVORY, LOSS, MUTED, SANS, font
from baccarat_gui.ui.widgets.kit import announce

DESK_HEIGHT = 150
_FIELD_WIDTH, _BUTTON_WIDTH = 190, 120


def _what_is_shown(question: Question) -> str:
    if question.results:
        runs = groupby(each.winner for each in question.results[:-1])
        return ", ".join(f"{side.label} × {len(list(run))}" for side, run in runs)
    named = [side.label + ": " if question.banker else "" for side in HANDS]
    hands = zip(named, (question.player, question.banker), strict=True)
    said = [name + cards_text(cards) for name, cards in hands if cards]
    return ". ".join([*said, *[stacks_text(question.stacks, question.rules)] * bool(question.stacks)])


def _option_sprite(key: str, control: Hotspot) -> Sprite:
    rect = control.rect_on_table
    drawing = pictures.answer(rect.width(), rect.height(), control.accessibleName(), key, control.touch)
    return Sprite(drawing, *rect.center().toTuple())


def _chip_sprite(cents: int, control: Hotspot) -> Sprite:
    rect, lift = control.rect_on_table, 4 * (control.touch is Touch.HOVERED)
    return Sprite(chip(cents), rect.center().x(), rect.center().y() - lift, scale=min(1, rect.width() / 62))


class Desk(Sheet):
    """A subclass draws the scene and calls `lay_desk`. Its clock stands still while it is out of sight."""

    ended = Signal(object)  # with what to review, or None if nothing was answered

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.exercise: Exercise | None = None
        self.praise = self.problem = ""
        self._built: Counter[int] | None = None  # the chips clicked, unless an amount was typed since
        self._given, self._asked = 0, 0
        self._spent = 0.0
        self._since: float | None = None
        self.amount = QLineEdit(self, maxLength=20, alignment=Qt.AlignmentFlag.AlignCenter)
        self.amount.setAccessibleName(tr("Amount"))
        self.amount.textEdited.connect(self._typed_anew)
        self.amount.hide()
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self.tick)

    def seconds(self) -> float:
        return self._spent + (0 if self._since is None else time.monotonic() - self._since)

    def tick(self) -> None:
        """Four times a second, while it is in view."""

    def stepped(self) -> None:
        """The exercise has come to its next step."""

    def scene_words(self) -> str:
        """What can be seen besides a question's own cards and chips."""
        return ""

    def leave(self) -> None:
        """End the exercise, and emit `ended`."""
        raise NotImplementedError

    def way_out(self, area: QRectF) -> None:
        self.plain("finish", area, "‹  " + tr("Finish"), self.leave)

    def begin(self, exercise: Exercise) -> None:
        self.exercise, self.praise = exercise, ""
        self._spent, self._since = 0, time.monotonic() if self.isVisible() else None
        self.reply(None)

    @property
    def step(self) -> Step | None:
        return self.exercise.step if self.exercise else None

    @property
    def question(self) -> Question | None:
        """The one being asked, or being corrected."""
        return self.step.question if isinstance(self.step, Asking | Correcting) else None

    def reply(self, given: object) -> None:
        if (exercise := self.exercise) is None:
            return None
        was_showing = isinstance(exercise.step, Showing)
        self._given, self.problem = given if isinstance(given, int) else 0, ""
        exercise.reply(given)
        if exercise.praised:
            self.praise = f"✓ {tr('Right: {answer}.', answer=exercise.praised.answer_text)}"
        elif not was_showing:
            self.praise = ""
        if not isinstance(exercise.step, Correcting):
            self._built = None
        self._asked += 1
        self.amount.clear()
        if exercise.step is None:
            return self.leave()
        self.stepped()
        self.refresh()
        if self.isVisible():
            self.setFocus()
            announce(self, " ".join((self.praise, *self._words() * (not isinstance(self.step, Showing)))))
        return None

    def _words(self) -> tuple[str, str]:
        match self.step:
            case Asking(question):
                return question.prompt, _what_is_shown(question) or self.scene_words()
            case Correcting(mistake):
                return f"✗ {mistake.correction}", mistake.why
            case Choosing(prompt):
                return prompt, self.scene_words()
            case Showing(_, doing):
                return doing, tr("Click the felt or press {key} to hurry.", key=key_name("deal"))
        return "", ""

    def panes(self) -> tuple[Pane, ...]:
        """The chips asked about, those put beside them, and after a miss the right ones."""
        if not (question := self.question) or not question.stacks:
            return ()
        rules, missed = question.rules, isinstance(self.step, Correcting)
        asked = Pane(bet_name(question.stake[0], rules) if question.stake else "", question.stacks)
        if not question.builds:
            return (asked,)
        cents = self._given if missed else self._typed() or 0
        stacks = tuple(sorted(self._built.items(), reverse=True)) if self._built else stacks_of(cents, rules)
        if not missed:
            return asked, Pane(tr("Your chips"), stacks)
        right = Pane(f"✓ {question.answer_text}", stacks_of(int(question.answer), rules), GAIN)
        return asked, Pane(f"✗ {rules.money(cents)}", stacks, LOSS), right

    def lay_desk(self, area: QRectF) -> None:
        step, (line, detail), middle = self.step, self._words(), area.center().x()
        shade = LOSS if isinstance(step, Correcting) else BRIGHT_GOLD
        self.picture(caption(line, 23, shade, area.width()), middle, area.top() + 26)
        self.told("prompt", QRectF(area.left(), area.top() + 6, area.width(), 40), line, detail)
        row = QRectF(area.left(), area.top() + 54, area.width(), 58)
        typing = isinstance(step, Asking) and not step.question.options
        self.setFocusProxy(self.amount if typing else None)  # type: ignore[arg-type]
        if self.amount.hasFocus() and not typing:
            self.setFocus()
        self.amount.setVisible(typing)
        if isinstance(step, Asking):
            (self._lay_amount if typing else self._lay_options)(step.question, row)
        elif isinstance(step, Correcting):
            self._lay_words(detail, row, tr("Go on"))
        elif isinstance(step, Choosing):
            self._lay_words(step.how, row, step.done)
        else:
            self.picture(caption(detail, 18, MUTED, area.width()), *row.center().toTuple())
        said = caption(self.problem or self.praise, 17, LOSS if self.problem else GAIN, area.width())
        self.picture(said, middle, row.bottom() + 20)

    def _lay_words(self, words: str, row: QRectF, go_on: str) -> None:
        """With a button beside them."""
        face, left = font(SANS, 18), row.center().x() - 95
        width = min(row.width() - 190, 900, text_width(words, face) + 8)
        top = row.center().y() - min(len(wrapped(words, face, width)), 3) * 12.2
        self.picture(paragraph(words, width, 76, 18, IVORY), left - width / 2, top)
        place = QRectF(left + width / 2 + 20, row.top(), 170, row.height())
        self.gold("go-on", place, go_on, self._go_on, key_name("press"))

    def _lay_options(self, question: Question, row: QRectF) -> None:
        count = len(question.options)
        pitch = min(row.width() / count, 92 if count > 4 else 270)
        for index, (key, text) in enumerate(question.options.items()):
            place = QRectF(
                row.center().x() + (index - count / 2) * pitch + 4, row.top(), pitch - 8, row.height()
            )
            # Each question has buttons of its own, so that a double-click does not answer the next one too.
            name, hint = f"answer-{key}-{self._asked}", "" if key == text else key
            self.button(name, place, partial(self.reply, key), partial(_option_sprite, hint)).describe(
                text, hint
            )

    def _lay_amount(self, question: Question, row: QRectF) -> None:
        rules = question.rules
        pieces = payout_pieces(rules.rack)[::-1] if question.builds else ()
        rest = _FIELD_WIDTH + 2 * (_BUTTON_WIDTH + 10) + 14
        pitch = min(66, (row.width() - rest) / max(len(pieces), 1))
        left = row.center().x() - (pitch * len(pieces) + rest) / 2
        for cents in pieces:
            place = QRectF(left, row.top(), pitch, row.height())
            control = self.button(
                f"chip-{cents}", place, partial(self._add, cents), partial(_chip_sprite, cents)
            )
            control.describe(tr("{amount} chip", amount=rules.money(cents)))
            left += pitch
        field = QRectF(left + 14, row.top() + 4, _FIELD_WIDTH, 50)
        self._place_field(field)
        self.amount.setPlaceholderText(rules.currency)
        self.amount.setAccessibleDescription(" ".join(self._words()))
        place = QRectF(field.right() + 10, field.top(), _BUTTON_WIDTH, 50)
        self.plain("clear", place, tr("Clear"), self._clear)
        self.gold("give", place.translated(_BUTTON_WIDTH + 10, 0), tr("Answer"), self._give)

    def _place_field(self, field: QRectF) -> None:
        face = self.amount.font()
        face.setPixelSize(round(22 * self.unit))
        self.amount.setFont(face)
        self.amount.setGeometry(QRectF(field.topLeft() * self.unit, field.size() * self.unit).toRect())

    def _typed(self) -> int | None:
        try:
            cents = read_cents(self.amount.text(), self.question.rules.currency) if self.question else -1
        except ValueError:
            return None
        return cents if cents >= 0 else None

    def _typed_anew(self) -> None:
        self._built, self.problem = None, ""
        self.refresh()

    def _add(self, cents: int) -> None:
        if question := self.question:
            typed = self._typed() or 0
            self._built = (self._built or Counter(dict(stacks_of(typed, question.rules)))) + Counter([cents])
            self.amount.setText(question.rules.money(typed + cents))
            self.problem = ""
            self.context.presenter.sounded.emit("chip")
            announce(self, self.amount.text())
            self.refresh()

    def _clear(self) -> None:
        self.amount.clear()
        self._typed_anew()

    def _give(self) -> None:
        if (cents := self._typed()) is not None:
            return self.reply(cents)
        self.problem = tr("Type an amount such as 33.25")
        announce(self, self.problem)
        return self.refresh()

    def _go_on(self) -> None:
        self.reply(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, key = self.step, chr(event.key()) if event.key() < 128 else ""
        goes_on = is_key(event, "press") or is_key(event, "deal")
        if isinstance(step, Asking) and key in step.question.options:
            self.reply(key)
        elif goes_on and isinstance(step, Asking) and not step.question.options:
            self._give()
        elif goes_on and isinstance(step, Correcting | Choosing):
            self._go_on()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._since = time.monotonic()
        self._ticker.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._spent, self._since = self.seconds(), None
        self._ticker.stop()

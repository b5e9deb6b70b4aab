"""The tournament to begin or go back to, its rivals and format, the puzzles and the record."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QShowEvent

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.learning import Learning
from baccarat_gui.storage.tournaments import Past, Tournaments, best_result
from baccarat_gui.tournament.event import FINAL, Tournament, place_words, stage_name
from baccarat_gui.tournament.format import Format, Strength
from baccarat_gui.tournament.puzzles import DRILL
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.tiles import heading
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.hotspot import gold_sprite, plain_sprite
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, Tiles
from baccarat_gui.ui.theme import MUTED
from baccarat_gui.ui.tournament import pictures, words
from baccarat_gui.ui.tournament.format_dialog import FormatDialog
from baccarat_gui.ui.tournament.pictures import PAD
from baccarat_gui.ui.widgets.kit import announce, day_words
from baccarat_gui.ui.widgets.messages import ask, tell

_FACES = {
    Strength.CASUAL: ("JH", "JD", "JC"),
    Strength.SOUND: ("QH", "QD", "QC"),
    Strength.EXPERT: ("KH", "KS", "KC"),
}
_PER_PAGE, _PAST_HEIGHT = 60, 74


class Hall(Tiles):
    def __init__(self, context: Context, review: Callable[[int], None]) -> None:
        super().__init__()
        self._context, self._review, self._saved = context, review, Tournaments(context.store)
        self._first_listed = 0
        self._read()

    def _read(self) -> None:
        latest = self._saved.latest()
        self._under_way = latest if latest and not latest.finish else None
        self._past, self._answers = self._saved.past(), Learning(self._context.store).answers(DRILL)
        self._format, self._strength = self._saved.choice
        if self._first_listed >= len(self._past):
            self._first_listed = 0

    def showEvent(self, event: QShowEvent) -> None:
        self._read()
        self.refresh()

    def _attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except StorageError as error:
            tell(self, str(error))
            return False
        self._read()
        self.refresh()
        return True

    def lay_out(self, width: float, height: float) -> float:
        inner, upright, tall = width - 2 * MARGIN, width < 1200, min(max(height * 0.4, 246), 340)
        main = QRectF(MARGIN, 24, inner if upright else inner * 0.665, tall)
        side = (
            QRectF(MARGIN, main.bottom() + GAP, inner, 220)
            if upright
            else QRectF(main.right() + GAP, 24, inner - main.width() - GAP, tall)
        )
        self._hero(main)
        self._puzzles(side)
        self.picture(heading(tr("Rivals")), MARGIN, side.bottom() + 32)
        across, high = 1 if upright else len(Strength), min(max(height * 0.25, 156), 210)
        for index, strength in enumerate(Strength):
            (line, place), pitch = divmod(index, across), (inner + GAP) / across
            cell = QRectF(MARGIN + place * pitch, side.bottom() + 58 + line * (high + GAP), pitch - GAP, high)
            self._field(cell, strength)
        self.picture(heading(tr("Past tournaments")), MARGIN, cell.bottom() + 32)
        if len(self._past) > _PER_PAGE:
            self._page_buttons(width - MARGIN, cell.bottom() + 12)
        return self._record(QRectF(MARGIN, cell.bottom() + 58, inner, 0)) + 20

    def _page_buttons(self, right: float, top: float) -> None:
        first, count = self._first_listed, len(self._past)
        last = min(first + _PER_PAGE, count)
        listed = tr("{first} to {last} of {count}", first=first + 1, last=last, count=count)
        self.picture(paragraph(listed, 190, 30, 17, MUTED), right - 460, top + 8)
        for name, text, left, wanted in (
            ("newer", tr("Newer"), right - 260, first - _PER_PAGE),
            ("older", tr("Older"), right - 124, first + _PER_PAGE),
        ):
            place = QRectF(left, top, 124, 38)
            control = self.button(name, place, partial(self._list_from, wanted), plain_sprite)
            control.describe(text, listed)
            control.set_available(0 <= wanted < count)

    def _list_from(self, first: int) -> None:
        if 0 <= first < len(self._past):
            self._first_listed = first
            self.refresh()
            announce(self, self.controls["older"].accessibleDescription())

    def _hero(self, area: QRectF) -> None:
        now = self._under_way
        buttons: tuple[tuple[str, str, Callable[[], object]], ...]
        if now:
            table = now.now.table
            standing = tr(
                "{chips} chips, {place}",
                chips=f"{table.stacks[now.now.me]:,}",
                place=place_words(now.now.place),
            )
            hand = tr("You go on") if now.now.is_over else words.hand_name(table)
            line = "  ·  ".join((now.strength.label, hand, standing))
            shown = pictures.Hero(
                tr("Your seat is kept"), stage_name(now.stage), line, words.format_words(now.format)
            )
            buttons = (
                ("play", tr("Continue"), partial(self._context.run, "tournament")),
                ("give-up", tr("Give up…"), partial(self._confirm, now)),
            )
        else:
            line = (
                tr("A heat, a semi-final and a final, of about five minutes each.")
                if self._format == Format()
                else tr("A heat, a semi-final and a final, in your own format.")
            )
            shown = pictures.Hero(
                tr("Where skill decides"), tr("Play a tournament"), line, words.format_words(self._format)
            )
            buttons = (
                ("play", tr("Take a seat"), self._begin),
                ("format", tr("Your own format…"), self._edit_format),
            )
        self.picture(pictures.hero(area.width(), area.height(), shown), area.left(), area.top())
        for index, (name, text, press) in enumerate(buttons):
            place = QRectF(
                area.left() + PAD + 216 * index, area.bottom() - PAD - 50 + 6 * index, 200, 56 - 12 * index
            )
            control = self.button(name, place, press, plain_sprite if index else gold_sprite)
            control.describe(text, f"{shown.title}. {shown.line} {shown.terms}")

    def _puzzles(self, area: QRectF) -> None:
        line, right = (
            tr("Every other bet is down. Find the one that gives you the best chance."),
            sum(each.correct for each in self._answers),
        )
        score = (
            tr("{right} of {count} right", right=right, count=len(self._answers))
            if self._answers
            else tr("Not tried yet")
        )
        self.picture(
            pictures.puzzles(area.width(), area.height(), title("puzzles"), line, score),
            area.left(),
            area.top(),
        )
        self.button("puzzles", area, partial(self._context.run, "puzzles")).describe(
            title("puzzles"), f"{line} {score}"
        )

    def _field(self, area: QRectF, strength: Strength) -> None:
        tried = [each for each in self._past if each.strength is strength]
        best = best_result(tried)
        none = tr("No finish yet in the usual format") if tried else tr("No finish yet")
        said = f"{tr('Best finish')}  ·  {best.words}" if best else none
        shown = pictures.Field(
            strength.label,
            tr(words.STRENGTHS[strength]),
            _FACES[strength],
            said,
            best is not None and best.finish == (FINAL, 1),
            strength is self._strength,
        )
        self.picture(pictures.field(area.width(), area.height(), shown), area.left(), area.top())
        control = self.button(f"strength-{strength}", area, partial(self._choose, self._format, strength))
        control.setCheckable(True)
        control.show_checked(shown.chosen)
        control.describe(strength.label, f"{shown.words} {said}")

    def _record(self, area: QRectF) -> float:
        if not self._past:
            self.picture(
                paragraph(
                    tr("None yet. Each one will be kept here, with its review."), area.width(), 30, 17, MUTED
                ),
                area.left(),
                area.top(),
            )
            return area.top() + 30
        across = max(1, int(area.width() / 290))
        listed = self._past[self._first_listed : self._first_listed + _PER_PAGE]
        for index, each in enumerate(listed):
            (line, place), pitch = divmod(index, across), (area.width() + 12) / across
            cell = QRectF(
                area.left() + place * pitch, area.top() + line * (_PAST_HEIGHT + 12), pitch - 12, _PAST_HEIGHT
            )
            finish, detail = each.words, _details(each)
            self.picture(
                pictures.past(cell.width(), cell.height(), finish, detail, each.stages_passed),
                cell.left(),
                cell.top(),
            )
            self.button(f"past-{each.number}", cell, partial(self._review, each.number)).describe(
                finish, detail
            )
        return cell.bottom()

    def _choose(self, format: Format, strength: Strength) -> None:
        self._attempt(partial(self._saved.choose, format, strength))

    def _edit_format(self) -> None:
        FormatDialog(self, self._format, lambda format: self._choose(format, self._strength)).open()

    def _begin(self) -> None:
        if self._attempt(partial(self._saved.begin, self._context.seed)):
            self._context.run("tournament")

    def _confirm(self, now: Tournament) -> None:
        def give_up() -> None:
            # Its table may be waiting behind the lobby.
            self._context.run("table")
            latest = self._saved.latest()
            # Its last hand may have ended there meanwhile.
            if latest and not latest.finish:
                self._attempt(partial(self._saved.save, replace(latest, given_up=True)))
            self._context.run("tournaments")

        if now.now.went_on:
            question = tr(
                "Leave this tournament? Your result so far is kept, but you cannot come back to play on."
            )
        else:
            question = tr("Give up this tournament? It is recorded as given up, and cannot be resumed.")
        ask(self, question, tr("Give up"), give_up)


def _details(past: Past) -> str:
    details = [day_words(past.started_at), past.strength.label]
    if past.format != Format():
        details.append(tr("Own format"))
    return "  ·  ".join(details)

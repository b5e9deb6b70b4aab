"""The cheat sheet: one page with this table's payouts and house edges, and the drawing rules."""

import html
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name, full_pay, limits_text, wins_when
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, is_natural, player_draws
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text, either, natural_reason
from baccarat_gui.files.writing import replacing
from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.tour import COUNTING
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import INK, SANS, SERIF, font
from baccarat_gui.ui.widgets.files import save_file
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, fit_to_screen, row
from baccarat_gui.ui.widgets.messages import ask, tell

_WIDTH = 900
_MARGIN_MILLIMETRES = 14
_STYLE = (
    f"td, th, p {{ color: {INK}; }} td {{ background: #f4f2ea; }} th {{ background: #e2ddcb; }}"
    " td.half { background: white; } p { margin: 6px 0; }"
    f"h1, h2 {{ font-family: {SERIF}; color: #14573c; margin: 0; }}"
)
_DRAWS = "<td align=center style='background: #c4e4d0'>●</td>"


def _grid(headings: Sequence[str], rows: Iterable[str], align: str) -> str:
    head = "".join(f"<th align={align}>{html.escape(each)}</th>" for each in headings)
    body = "".join(f"<tr>{each}</tr>" for each in (head, *rows))
    return f"<table width=100% cellpadding=4 cellspacing=2 style='margin-top: 6px'>{body}</table>"


def _cells(*texts: str) -> str:
    return "".join(f"<td>{html.escape(each)}</td>" for each in texts).replace("\n", "<br>")


def _card_html(rules: Rules) -> str:
    bets = (
        f"<td><b>{html.escape(bet_name(bet, rules))}</b><br>{html.escape(wins_when(rules.bet(bet)))}</td>"
        + _cells(full_pay(bet, rules, "\n"), format_percent(odds.edge))
        for bet, odds in fresh_odds(rules).items()
    )
    thirds = (None, *range(10))
    totals = [each for each in range(10) if not is_natural(each)]
    banker = (
        f"<th>{total}</th>"
        + "".join(_DRAWS if banker_draws(total, third) else "<td></td>" for third in thirds)
        for total in BANKER_DRAWS_AGAINST
    )
    drawing, standing = (
        [str(each) for each in totals if player_draws(each) is draws] for draws in (True, False)
    )
    player = tr(
        "Otherwise, Player draws a third card on a total of {drawing}, and stands on {standing}.",
        drawing=either(drawing),
        standing=either(standing),
    )

    def paragraphs(*texts: str) -> str:
        return "".join(f"<p>{html.escape(each)}</p>" for each in texts)

    pays = (
        f"<h2>{html.escape(tr('Bets at this table'))}</h2>",
        paragraphs(
            f"{decks_text(rules.decks)} · {limits_text(rules.hand_limits, rules)}",
            tr("The side whose total is closer to 9 wins. On a tie, bets on Player and Banker are returned."),
        ),
        _grid((tr("Bet"), tr("Payout"), tr("House edge")), bets, "left"),
        paragraphs(
            tr("The house edge is how much of each bet you lose on average. Lower is better for you."),
            tr("No betting system or pattern changes the house edge."),
        ),
    )
    key = tr(
        "Find Banker's total on the left, and the value of Player's third card along the top. "
        "Banker draws if there is a dot. Use the column “None” if Player did not draw."
    )
    draws = (
        f"<h2>{html.escape(tr('Drawing rules'))}</h2>",
        paragraphs(tr(COUNTING), f"{natural_reason()} {player}", key),
        _grid((tr("Banker"), tr("None"), *map(str, thirds[1:])), banker, "center"),
    )
    halves = "".join(f"<td class=half width=50%>{''.join(half)}</td>" for half in (pays, draws))
    heading = html.escape(f"{tr('Baccarat')} · {rules.title}")
    return f"<h1 align=center>{heading}</h1><table width=100% cellpadding=12><tr>{halves}</tr></table>"


def _fill(document: QTextDocument, rules: Rules) -> None:
    document.setDefaultFont(font(SANS, 13))
    document.setDefaultStyleSheet(_STYLE)
    document.setHtml(_card_html(rules))


def print_cheat_sheet(device: QPagedPaintDevice, rules: Rules) -> bool:
    """Print on one page. A long sheet is made wider and smaller until it fits. False if printing fails."""
    device.setPageMargins(QMarginsF(*[_MARGIN_MILLIMETRES] * 4), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    page = QSizeF(device.width(), device.height())
    _fill(document, rules)
    document.setTextWidth(_WIDTH)
    while document.size().height() / document.size().width() > page.height() / page.width():
        document.setTextWidth(document.textWidth() * 1.04)
    painter = QPainter()
    scale = page.width() / document.size().width()
    if not painter.begin(device):
        return False
    painter.scale(scale, scale)
    document.drawContents(painter)
    return painter.end()


def write_cheat_sheet_pdf(path: Path, rules: Rules) -> None:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    writer.setTitle(f"{tr('Baccarat')} · {rules.title}")
    print_cheat_sheet(writer, rules)
    with replacing(path) as partial:
        partial.write_bytes(buffer.data().data())


class CardDialog(QDialog):
    """Shows the cheat sheet, to print or to save as a PDF."""

    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(title("card"))
        self._rules = context.game.rules
        self.paper = QTextBrowser()
        self.paper.setAccessibleName(title("card"))
        self.paper.setStyleSheet("QTextBrowser { background: white; }")
        self.paper.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.paper.document().setDocumentMargin(18)
        _fill(self.paper.document(), self._rules)
        self.paper.moveCursor(QTextCursor.MoveOperation.Start)
        footer = row(
            button(tr("Print…"), self._print, main=True),
            button(tr("Save as PDF…"), self._save),
            STRETCH,
            button(tr("Close"), self.accept),
        )
        self.setLayout(column(self.paper, footer, margin=16))
        fit_to_screen(self, 1040, 600)
        Learning(context.store).tick_off("card")
        self.finished.connect(context.lessons_changed)

    def _save(self) -> None:
        save_file(
            self,
            title("card"),
            f"{self._rules.title}.pdf",
            lambda path: write_cheat_sheet_pdf(path, self._rules),
        )

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo

        def send(accepted: int) -> None:
            if accepted and not print_cheat_sheet(self._printer, self._rules):
                tell(self, tr("The cheat sheet could not be printed. You can save it as a PDF instead."))

        # With no printer, Qt's print dialog never appears on a Mac or on Windows.
        if not QPrinterInfo.availablePrinterNames():
            question = tr(
                "No printer is set up on this computer. You can save the cheat sheet as a PDF instead."
            )
            ask(self, question, tr("Save as PDF…"), self._save)
            return
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setPageOrientation(QPageLayout.Orientation.Landscape)
        dialog = QPrintDialog(self._printer, self)
        dialog.finished.connect(send)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

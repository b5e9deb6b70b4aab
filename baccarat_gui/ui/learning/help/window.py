"""The help window."""

from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser

from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.rasters import rasterise
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.help.pictures import picture
from baccarat_gui.ui.learning.help.topics import topics
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import BRIGHT_GOLD, SERIF
from baccarat_gui.ui.widgets.kit import button, column, fit_to_screen, label, row


class _Page(QTextBrowser):
    """Draws each picture when the text asks for it."""

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        return rasterise(picture(QUrl(name).toString()), self.devicePixelRatioF()).image


class HelpWindow(QDialog):
    """A list of topics beside the chosen one. It follows the table in play."""

    def __init__(self, context: Context) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self.setWindowTitle(tr("Help"))
        self._game = context.game
        self._rules: Rules | None = None
        self._topics: dict[str, str] = {}
        self.contents = QListWidget()
        self.page = _Page()
        self.contents.setAccessibleName(tr("Topics"))
        self.contents.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 23)
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.document().setDocumentMargin(18)
        self.page.document().setDefaultStyleSheet(
            f"p, li {{ line-height: 130%; }} li {{ margin-bottom: 6px; }} h2, h3 {{ color: {BRIGHT_GOLD}; }}"
            f"h2 {{ font-family: {SERIF}; }}"
        )

        def leave_for(command: str) -> None:
            self.close()
            context.run(command)

        ways = (
            button(title(each), partial(leave_for, each), main=each == "tour") for each in ("tour", "card")
        )
        side = column(
            label(tr("Help"), "title"), self.contents, *ways, button(tr("Close"), self.accept), spacing=8
        )
        self.setLayout(row(side, self.page, margin=16, spacing=14))
        self.contents.currentRowChanged.connect(self._show)
        context.presenter.changed.connect(self._follow)
        self._follow()
        self.contents.addItems(list(self._topics))
        self.contents.setCurrentRow(0)
        fit_to_screen(self, 1000, 600)

    def _follow(self) -> None:
        if self._game.rules != self._rules:
            self._rules = self._game.rules
            self._topics = topics(self._rules)
            self._show()

    def _show(self) -> None:
        if item := self.contents.currentItem():
            self.page.setAccessibleName(item.text())
            self.page.setHtml(f"<h2>{item.text()}</h2>{self._topics[item.text()]}")

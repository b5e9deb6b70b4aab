"""The help window: a list of topics, beside the text of the selected one. `topics.py` writes the text."""

from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser

from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.rasters import rasterise
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning.help.pictures import picture_for
from baccarat_gui.ui.learning.help.topics import help_topics
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD
from baccarat_gui.ui.theme.fonts import SERIF
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, row

_TOPIC_LIST_CHARACTERS = 23  # the width of the list
_TOPIC_STYLE = (
    "p, li { line-height: 130%; } "
    "li { margin-bottom: 6px; } "
    f"h2, h3 {{ color: {BRIGHT_GOLD}; }} "
    f"h2 {{ font-family: {SERIF}; }}"
)


class _TopicBrowser(QTextBrowser):
    """Shows a topic's HTML. Its pictures are not files, but are drawn when Qt asks for them."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextBrowserInteraction | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(18)
        self.document().setDefaultStyleSheet(_TOPIC_STYLE)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        address = QUrl(name).toString()
        return rasterise(picture_for(address), self.devicePixelRatioF()).image


class HelpWindow(QDialog):
    """The help. It can stay open during play, and is written again whenever the table's rules change."""

    def __init__(self, context: PageContext) -> None:
        super().__init__(None, Qt.WindowType.Window)
        self.setWindowTitle(tr("Help"))
        self._context = context
        self._rules: Rules | None = None  # the rules that the topics were written for
        self._html_by_topic: dict[str, str] = {}

        self.topic_list = QListWidget()
        self.topic_list.setAccessibleName(tr("Topics"))
        self.topic_list.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * _TOPIC_LIST_CHARACTERS)
        self.page = _TopicBrowser()
        sidebar = column(
            label(tr("Help"), "title"),
            self.topic_list,
            button(command_title("tour"), partial(self._close_and_run, "tour"), main=True),
            button(command_title("card"), partial(self._close_and_run, "card")),
            button(tr("Close"), self.accept),
            spacing=8,
        )
        self.setLayout(row(sidebar, self.page, margin=16, spacing=14))

        self.topic_list.currentRowChanged.connect(self._show_selected_topic)
        context.presenter.changed.connect(self._follow_table_rules)
        context.table_switched.connect(self._follow_table_rules)
        self._follow_table_rules()
        self.topic_list.addItems(list(self._html_by_topic))
        self.topic_list.setCurrentRow(0)
        fit_to_screen(self, 1000, 600)

    def show_topic(self, title: str) -> None:
        """Select the topic that has this translated title."""
        self.topic_list.setCurrentRow(list(self._html_by_topic).index(title))

    def _close_and_run(self, command_id: str) -> None:
        self.close()
        self._context.run(command_id)

    def _follow_table_rules(self) -> None:
        """Write the topics again, unless they were written for the rules that are in play."""
        if self._context.rules_in_play != self._rules:
            self._rules = self._context.rules_in_play
            self._html_by_topic = help_topics(self._rules)
            self._show_selected_topic()

    def _show_selected_topic(self) -> None:
        item = self.topic_list.currentItem()
        if item is None:
            return
        topic = item.text()
        self.page.setAccessibleName(topic)
        self.page.setHtml(f"<h2>{topic}</h2>{self._html_by_topic[topic]}")

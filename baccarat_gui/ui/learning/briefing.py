"""Before dealing: what the job is, and the terms of a practice shoe."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QRectF, Signal

from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import SHORT_SHOE, Terms
from baccarat_gui.training.drills import level_text
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.commands import key_name, title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.sheet import Sheet, foot_of, two_tiles


class Briefing(Sheet):
    """What the job is on one side, and on the other the way to it, below whatever a subclass lays out."""

    started = Signal()

    def brief(
        self, command: str, width: float, height: float, steps: tuple[str, ...], heading: str = ""
    ) -> QRectF:
        """Returns the second tile."""
        self.head(title(command))
        story, rest = two_tiles(width, height)
        self.tile(pictures.briefing, story, command, steps)
        self.told("briefing", story, title(command), " ".join(steps))
        self.tile(pictures.panel, rest, heading)
        self.gold("start", foot_of(rest), tr("Take the dealer's place"), self.started.emit)
        return rest


class TermsSheet(Briefing):
    terms = Terms()

    def _choose(self, field: str, value: Any) -> None:
        self.terms = self.terms._replace(**{field: value})
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        rules, key = self.context.game.rules, key_name("side-1")
        marking = [tr("Mark each commission, and collect it after the last hand.")]
        steps = (
            tr("Burn, then call each total, each draw and the winner. Nothing is lit for you."),
            tr("Take the losers, then pay the winners, seat by seat from your right."),
            *marking * bool(rules.commission_taken and self.terms.marks),
            tr("Click a bet, or press its seat's number: {key} for seat 1's side bet.", key=key),
        )
        area = self.brief("deal-a-shoe", width, height, steps)
        fields: dict[str, tuple[str, Mapping[Any, str]]] = {
            "bettors": (tr("Bettors"), {count: str(count) for count in range(1, MAX_SEATS + 1)}),
            "level": (tr("Stakes"), {level: level_text(level, rules) for level in Level}),
            "short": (tr("Shoe"), {True: tr("{count} hands", count=SHORT_SHOE), False: tr("A whole shoe")}),
        }
        if rules.commission_taken:
            fields["marks"] = (
                tr("Commission"),
                {True: tr("Marked in a box"), False: tr("Taken from each win")},
            )
        self.choices(area.adjusted(0, 0, 0, -104), fields, self.terms, self._choose)
        return area.bottom() + 24

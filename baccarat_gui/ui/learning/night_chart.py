"""Ten thousand evenings as a tile, before a night out and after it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.training.evenings import EVENINGS, Outlook
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.base import LEFT, art, disc, write, write_lines
from baccarat_gui.ui.art.endings import Endings, draw_endings, endings_of
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, MUTED, SANS, font


def evening_endings(seen: Outlook) -> Endings:
    currency = seen.plan.rules.currency
    return endings_of(seen.summary, EVENINGS, currency, seen.at_the_limit, tr("{share} reach the loss limit"))


def likely_range(seen: Outlook) -> str:
    amounts, results = Amounts(seen.plan.rules.currency), seen.summary.final
    low, high = amounts.net(results[0]), amounts.net(results[-1])
    return tr("Nine evenings in ten end between {low} and {high}.", low=low, high=high)


@art(tile_bounds)
def evenings(
    painter: QPainter,
    width: float,
    height: float,
    lead: str,
    detail: str,
    endings: Endings | None,
    own: tuple[float, str] | None,
) -> None:
    """`own` is the person's evening: the share of evenings that ended worse, and the words for its ring."""
    with tile(painter, width, height):
        room = width - 2 * PAD
        write(painter, lead, PAD, 42, font(SANS, 25, 600), IVORY, LEFT, room)
        if endings:
            detail += " " + tr("Each dot is 1% of them.")
        write_lines(painter, detail, QRectF(PAD, 68, room, 72), font(SANS, 17), MUTED)
        area = QRectF(PAD, 140, room, height - 160)
        if endings and own:
            worse, words = own
            draw_endings(painter, area.adjusted(0, 0, 0, -34), endings, own=worse)
            disc(painter, PAD + 10, area.bottom() - 12, 8, None, BRIGHT_GOLD, 3)
            write(painter, words, PAD + 28, area.bottom() - 12, font(SANS, 19, 600), BRIGHT_GOLD, LEFT, room)
        elif endings:
            draw_endings(painter, area, endings)

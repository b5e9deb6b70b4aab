"""Ten thousand evenings as a tile, before a night out and after it."""

import math

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.training.evenings import Outlook
from baccarat_gui.ui.art.base import LEFT, art, ink, saved, write, write_lines
from baccarat_gui.ui.art.labels import tag, tag_rect
from baccarat_gui.ui.art.spread import Amounts, Spread, draw_spread, roughly
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, MUTED, SANS, font


def spread_of(seen: Outlook) -> Spread:
    summary, plan = seen.summary, seen.plan
    amounts = Amounts(plan.rules.currency)
    low, high = amounts.net(summary.final[0]), amounts.net(summary.final[-1])
    return Spread(
        tuple(summary.bin_edges),
        tuple(summary.bin_shares),
        plan.rules.currency,
        tr("{share} ahead", share=roughly(summary.ahead.value)),
        tr("{share} reach the limit", share=roughly(seen.at_the_limit)),
        plan.loss_limit,
        plan.stake - plan.loss_limit if seen.at_the_limit else -math.inf,
        tr("Nine evenings in ten end between {low} and {high}.", low=low, high=high),
    )


@art(tile_bounds)
def evenings(
    painter: QPainter,
    width: float,
    height: float,
    lead: str,
    detail: str,
    spread: Spread | None,
    own: tuple[int, str] | None,
) -> None:
    with tile(painter, width, height):
        room = width - 2 * PAD
        write(painter, lead, PAD, 42, font(SANS, 25, 600), IVORY, LEFT, room)
        write_lines(painter, detail, QRectF(PAD, 68, room, 72), font(SANS, 17), MUTED)
        area = QRectF(PAD + 16, 146, room - 32, height - 166)
        if spread:
            # The evenings that stop at the limit would flatten all the rest.
            second, first = sorted((0, *spread.shares))[-2:]
            draw_spread(
                painter,
                area,
                spread,
                min(first, 1.6 * second) if math.isfinite(spread.broke_below) else first,
            )
        if spread and own:
            x = area.left() + area.width() * min(max(spread.across(own[0]), 0), 1)
            ink(painter, None, BRIGHT_GOLD, 3)
            painter.drawLine(QLineF(x, area.top() + 50, x, area.bottom() - 20))
            half = tag_rect(own[1], 19, room).width() / 2
            with saved(painter, min(max(x, half + 10), width - half - 10), area.top() + 48):
                tag(own[1], 19, room, BRIGHT_GOLD, BRIGHT_GOLD).paint(painter)

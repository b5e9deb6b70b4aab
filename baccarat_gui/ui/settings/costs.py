"""What a bet costs, in words."""

from baccarat_gui.analysis.odds import BetOdds
from baccarat_gui.core.money import DOLLAR, format_money, format_percent
from baccarat_gui.i18n import tr


def cost_text(odds: BetOdds) -> tuple[str, str]:
    """The sentence, and the role of the label that shows it."""
    if not odds.win_chance:
        return tr("This bet cannot win at this table"), "error"
    per_hundred = format_money(round(abs(odds.edge) * 100 * DOLLAR), always_cents=True)
    values = {"edge": format_percent(abs(odds.edge)), "amount": per_hundred}
    if odds.edge < 0:
        return tr("The bettor has the edge, {edge}: gains {amount} per $100", **values), "good"
    return tr("House edge {edge}: costs {amount} per $100", **values), "note"

"""The sentences in which the Count cards tab says what a count would win. One unit is one bet."""

import math

from baccarat_gui.analysis.card_counting import Earnings
from baccarat_gui.core.money import MINUS, format_percent
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.lab.words import chance_text, interval_text, round_to_two_figures

_NEXT_TO_NOTHING = 0.01  # units won per shoe
_MIN_DECIMALS = 2
_MAX_DECIMALS = 5
_ROUNDING_ERROR = 1e-9


def units_text(units: float) -> str:
    """Return a number of units. A small one gets more decimals, so as to show two significant figures."""
    decimals = _MIN_DECIMALS
    if abs(units) > _ROUNDING_ERROR:
        first_figure_place = -math.floor(math.log10(abs(units)))  # 3 for 0.004
        decimals = min(max(first_figure_place + 1, _MIN_DECIMALS), _MAX_DECIMALS)
    # The z stops a tiny negative number from being written as -0.
    return f"{units:z.{decimals}f}".replace("-", MINUS)


def earnings_text(earnings: Earnings) -> str:
    """Say how often a count bets and whether it wins, claiming no more than the 95% interval supports."""
    if not earnings.rounds_bet:
        return tr("The true count never got that high, so you would never bet.")
    per_shoe = earnings.per_shoe
    share = chance_text(earnings.rounds_bet)
    units = units_text(abs(per_shoe.value))
    if per_shoe.high < 0:
        return tr(
            "You would bet one unit on {share} of hands, and lose {units} units per shoe on average.",
            share=share,
            units=units,
        )
    if per_shoe.high < _NEXT_TO_NOTHING:
        return tr(
            "You would bet one unit on {share} of hands, and win next to nothing: "
            "less than one unit in 100 shoes.",
            share=share,
        )
    if per_shoe.low <= 0:
        return tr(
            "You would bet on {share} of hands. More shoes are needed to tell whether that wins or loses.",
            share=share,
        )
    profit = tr(
        "You would bet one unit on {share} of hands, and win {units} units per shoe on average. "
        "Your edge on those bets is {edge}.",
        share=share,
        units=units,
        edge=format_percent(earnings.edge.value, 1),
    )
    shoes_needed = max(round_to_two_figures(earnings.shoes_to_show), 1)
    time_needed = tr_plural(
        "It takes about {count} shoe for the profit to outweigh normal luck.",
        "It takes about {count} shoes for the profit to outweigh normal luck.",
        shoes_needed,
    )
    return f"{profit} {time_needed}"


def precision_text(earnings: Earnings, shoes_simulated: int, match: float) -> str:
    """Say how precise the simulation is, and how good the count's values are. A `match` of 1 is perfect."""
    return tr(
        "The 95% interval from {shoes} simulated shoes is {range} units per shoe. "
        "These count values are a {share} match for each card's exact effect on the odds.",
        shoes=f"{shoes_simulated:,}",
        range=interval_text(earnings.per_shoe, units_text),
        share=format_percent(match, 0),
    )

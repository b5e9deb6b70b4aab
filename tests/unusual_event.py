"""An event that several tests share."""

from fractions import Fraction

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.tournament.format import TournamentFormat

# No field of this event has its default value.
UNUSUAL = TournamentFormat(
    name='Friday "永利" <b>🎲',
    banker=BankerRule.SIX_PAYS_HALF,
    commission=Fraction(435, 100),
    tie_pays=9,
    seats=7,
    hands=21,
    starting_chips=5_000,
    min_bet=25,
    max_bet=2_000,
    bet_step=5,
    secret_bets=2,
    advancing=3,
    tie_beside=True,
    seconds=45,
    stages=4,
)

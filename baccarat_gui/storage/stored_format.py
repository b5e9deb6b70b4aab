"""How a tournament's format is stored, in a tournament, in an event and in the choice of the next one."""

from fractions import Fraction

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.storage.documents import StoredType
from baccarat_gui.tournament.format import TournamentFormat


class StoredFormat(StoredType):
    """A `TournamentFormat` as it is stored."""

    hands: int  # in each stage
    chips: int  # that everybody starts a stage with
    least: int  # the smallest bet
    most: int  # the largest bet, or 0 for no limit
    secrets: int  # how many secret bets each player has
    advance: int  # how many players advance from a stage
    step: int  # bets are multiples of this
    # A document that lacks the fields below was played under these values.
    name: str = ""
    banker: str = "commission"
    commission: str = "5"  # a percentage, as a fraction such as "5/2"
    tie_pays: int = 8
    seats: int = 6
    tie_beside: bool = False
    seconds: int = 0
    stages: int = 3


def store_format(format: TournamentFormat) -> StoredFormat:
    """Return a format as it is stored."""
    return StoredFormat(
        hands=format.hands,
        chips=format.starting_chips,
        least=format.min_bet,
        most=format.max_bet,
        secrets=format.secret_bets,
        advance=format.advancing,
        step=format.bet_step,
        name=format.name,
        banker=format.banker,
        commission=str(format.commission),
        tie_pays=format.tie_pays,
        seats=format.seats,
        tie_beside=format.tie_beside,
        seconds=format.seconds,
        stages=format.stages,
    )


def read_format(stored: StoredFormat) -> TournamentFormat:
    """Return a stored format, or raise ValueError if it could not be played."""
    format = TournamentFormat(
        hands=stored.hands,
        starting_chips=stored.chips,
        min_bet=stored.least,
        max_bet=stored.most,
        secret_bets=stored.secrets,
        advancing=stored.advance,
        bet_step=stored.step,
        name=stored.name,
        banker=BankerRule(stored.banker),
        commission=_read_commission(stored.commission),
        tie_pays=stored.tie_pays,
        seats=stored.seats,
        tie_beside=stored.tie_beside,
        seconds=stored.seconds,
        stages=stored.stages,
    )
    problems = format.problems()
    if problems:
        raise ValueError(" ".join(problems.values()))
    return format


def _read_commission(text: str) -> Fraction:
    """Read "5" or "5/2". `Fraction` would take "1e999999999" too, and spend minutes working it out."""
    numerator, _, denominator = text.partition("/")
    return Fraction(int(numerator), int(denominator or 1))

"""Money is integer cents; pays are exact fractions."""

from decimal import Decimal
from fractions import Fraction

DOLLAR = 100
CHIPS = tuple(dollars * DOLLAR for dollars in (1, 5, 25, 100, 500, 1000))
PAYOUT_PIECES = (1, 5, 25, *CHIPS)
MINUS = "−"


def net_cents(stake: int, pay: Fraction) -> int:
    """What a stake gains or loses. A win is rounded down to the cent."""
    return stake * pay.numerator // pay.denominator


def in_chips(cents: int) -> list[tuple[int, int]]:
    """The fewest pieces that make an amount, as (denomination, count), largest first."""
    pieces = []
    for denomination in reversed(PAYOUT_PIECES):
        count, cents = divmod(cents, denomination)
        if count:
            pieces.append((denomination, count))
    return pieces


def format_money(cents: int, *, signed: bool = False, always_cents: bool = False) -> str:
    """
    >>> format_money(500000), format_money(2375, signed=True), format_money(-7500)
    ('$5,000', '+$23.75', '−$75')
    """
    sign = MINUS if cents < 0 else "+" if signed and cents else ""
    dollars, rest = divmod(abs(cents), DOLLAR)
    return f"{sign}${dollars:,}" + (f".{rest:02}" if rest or always_cents else "")


def format_number(number: Fraction) -> str:
    """
    >>> format_number(Fraction(27, 50)), format_number(Fraction(250))
    ('0.54', '250')
    """
    return f"{(Decimal(number.numerator) / number.denominator).normalize():f}"


def format_percent(share: float, decimals: int = 2) -> str:
    """
    >>> format_percent(0.010579), format_percent(-0.5, 0)
    ('1.06%', '−50%')
    """
    return f"{share:z,.{decimals}%}".replace("-", MINUS)

"""Reading numbers, payouts, amounts and switches as people type them: "5%", "9 to 1", "$5,000", "yes".

Files, number fields and command-line options all read with these functions. Text that cannot be read raises
`ValueError`, with a message for the person who typed it.
"""

import re
import unicodedata
from fractions import Fraction

from baccarat_gui.core.money import DOLLAR, DOLLARS, MINUS
from baccarat_gui.i18n import tr

# A number such as 5,000 or 5000.25 or .5, with no sign.
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12})(?:\.\d{1,12})?|\.\d{1,12}"
# A payout such as "3 to 2", "8-to-1", "9 for 1", "8:1" or "1/2". 赔 and 賠 are Chinese for "pays".
_RATIO = re.compile(rf"(?P<win>{_NUMBER})\s*-?\s*(?P<word>to|for|:|/|赔|賠)\s*-?\s*(?P<stake>{_NUMBER})")
_DECIMAL_COMMA = re.compile(r"\d{1,12},\d{1,2}")  # as in 2,5
_UNCLEAR_THOUSANDS = re.compile(r"(?<![\d,])(?:[1-9]\d{0,2}\.|0,)\d{3}(?!\d)")  # as in 1.000 or 0,500
_SPACE_FOR_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(?: \d{3})+(?!\d)")  # as in 1 000
# A semicolon, a Chinese list comma, or a comma that is not followed by exactly three digits.
_LIST_SEPARATOR = re.compile(r";|、|,(?!\d{3}(?!\d))")
_MULTIPLE_OF_SUFFIX = {"k": 1000, "万": 10_000, "萬": 10_000, "m": 1_000_000}
_WITH_SUFFIX = re.compile(r"(?P<number>.*\d)\s*(?P<suffix>[km万萬])")
_SWITCH_OF_WORD = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MAX_LENGTH_SHOWN = 40


def _normalise(text: str) -> str:
    """Return the text in lower case, with ordinary-width characters, single spaces and no outer quotes."""
    words = unicodedata.normalize("NFKC", text).split()
    return " ".join(words).strip(" \"'").lower()


def _refusal(message: str, text: str) -> ValueError:
    """Make the error for text that cannot be read. `message` has a place, {value}, for that text."""
    return ValueError(message.format(value=repr(text[:_MAX_LENGTH_SHOWN])))


def read_number(text: str, unit: str = "") -> Fraction:
    """Read a number exactly. `unit` is a regular expression for a sign or word that may stand beside it.

    >>> read_number("2,5 %", unit="%|percent")
    Fraction(5, 2)
    """
    number = _normalise(text)
    if unit:
        number = re.sub(rf"^(?:{unit})\s*|\s*(?:{unit})$", "", number)
    if _DECIMAL_COMMA.fullmatch(number):
        number = number.replace(",", ".")
    if not re.fullmatch(rf"[-+]?(?:{_NUMBER})", number):
        raise _refusal(tr("{value} is not a number"), text)
    return Fraction(number.replace(",", ""))


def require_whole(number: Fraction, text: str) -> int:
    """Return a number that must be whole as an int. `text` is what was typed, for the error message."""
    if number.denominator != 1:
        raise _refusal(tr("{value} is not a whole number"), text)
    return int(number)


def read_payout(text: str) -> Fraction:
    """Read a payout, and return what a bet of 1 wins.

    >>> read_payout("11"), read_payout("3 to 2"), read_payout("9 for 1")
    (Fraction(11, 1), Fraction(3, 2), Fraction(8, 1))
    """
    ratio = _RATIO.fullmatch(_normalise(text))
    if not ratio:
        try:
            return read_number(text)
        except ValueError:
            raise _not_a_payout(text) from None
    stake = read_number(ratio["stake"])
    if stake == 0:
        raise _not_a_payout(text)
    payout = read_number(ratio["win"]) / stake
    if ratio["word"] == "for":
        # "9 for 1" counts the returned stake, so it is 8 to 1.
        payout -= 1
    return payout


def _not_a_payout(text: str) -> ValueError:
    return _refusal(tr("{value} is not a payout, such as 11 or 3 to 2"), text)


def split_list(text: str) -> list[str]:
    """Split a list at its commas or semicolons, but not at the comma in 5,000."""
    items = _LIST_SEPARATOR.split(_normalise(text).strip("[]()"))
    return [item.strip() for item in items if item.strip()]


def read_payouts(text: str, count: int) -> tuple[Fraction, ...]:
    """Read the payouts of a bet that takes `count` of them.

    The count settles what a comma means: "0,54" can be one payout, and "25,250" can be two. The result may
    still hold the wrong number of payouts.
    """
    is_single_payout = count == 1 and ", " not in text
    items = [text.strip("[] ")] if is_single_payout else split_list(text)
    if len(items) < count:
        items = split_list(text.replace(",", ";"))
    return tuple(map(read_payout, items))


def read_switch(text: str) -> bool:
    """Read true or false, yes or no, or on or off."""
    word = _normalise(text)
    if word not in _SWITCH_OF_WORD:
        raise _refusal(tr("{value} is not true or false"), text)
    return _SWITCH_OF_WORD[word]


def read_amount(text: str, sign: str = DOLLARS) -> Fraction:
    """Read an amount in whole units, in the same way whatever the computer's language.

    `sign` is a currency or a unit that may stand beside it. 20k, 1.5m and 1 000 are understood.
    An amount such as 1.000 is refused, because it means a thousand to some people and one to others.
    """
    amount = _normalise(text).replace(MINUS, "-")
    amount = _SPACE_FOR_THOUSANDS.sub(lambda found: found[0].replace(" ", ","), amount)
    sign = _normalise(sign)
    multiple = 1
    with_suffix = _WITH_SUFFIX.fullmatch(amount)
    # If the currency is itself K or M, that letter does not multiply.
    if with_suffix and sign not in ("k", "m"):
        amount = with_suffix["number"]
        multiple = _MULTIPLE_OF_SUFFIX[with_suffix["suffix"]]
    elif _UNCLEAR_THOUSANDS.search(amount):
        raise _refusal(tr("{value} could be read in two ways, so write thousands as 5000 or 5,000"), text)
    try:
        number = read_number(amount, unit=rf"{re.escape(sign)}|\$")
    except ValueError:
        raise _refusal(tr("{value} is not a number"), text) from None
    return number * multiple


def read_cents(text: str, currency: str = DOLLARS) -> int:
    """Read an amount of money such as "$23.75", with or without its currency, and return it in cents."""
    cents = read_amount(text, currency) * DOLLAR
    if cents.denominator != 1:
        raise _refusal(tr("{value} is not an amount of money"), text)
    return int(cents)


def read_whole_amount(text: str, currency: str) -> int:
    """Read an amount of money that must be a whole number of units, and return it in cents."""
    units = Fraction(read_cents(text, currency), DOLLAR)
    return require_whole(units, text) * DOLLAR

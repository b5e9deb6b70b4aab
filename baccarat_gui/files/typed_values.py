"""Numbers, payouts and switches as people type them: "5%", "9 to 1", "$5,000"."""

import re
import unicodedata
from fractions import Fraction

from baccarat_gui.core.money import DOLLAR, DOLLARS, MINUS
from baccarat_gui.i18n import tr

_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12})(?:\.\d{1,12})?|\.\d{1,12}"
_PAY = re.compile(rf"({_NUMBER})(?:\s*-?\s*(to|for|:|/|赔|賠)\s*-?\s*({_NUMBER}))?")
_UNCLEAR_THOUSANDS = re.compile(r"(?<![\d,])(?:[1-9]\d{0,2}\.|0,)\d{3}(?!\d)")
_SPACE_FOR_THOUSANDS = re.compile(r"(?<![\d,.])[1-9]\d{0,2}(?: \d{3})+(?!\d)")
_MULTIPLES = {"k": 1000, "万": 10_000, "萬": 10_000, "m": 1_000_000}
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split()).strip(" \"'").lower()


def _refusal(message: str, text: str) -> ValueError:
    """`message` has a place, {value}, for the text that was typed."""
    return ValueError(message.format(value=repr(text[:40])))


def read_number(text: str, unit: str = "") -> Fraction:
    """`unit` is a pattern for a sign or word that may stand beside the number."""
    bare = re.sub(rf"^(?:{unit})\s*|\s*(?:{unit})$", "", _tidy(text)) if unit else _tidy(text)
    if re.fullmatch(r"\d{1,12},\d{1,2}", bare):
        bare = bare.replace(",", ".")
    if not re.fullmatch(rf"[-+]?(?:{_NUMBER})", bare):
        raise _refusal(tr("{value} is not a number"), text)
    return Fraction(bare.replace(",", ""))


def whole(number: Fraction, text: str) -> int:
    if number.denominator != 1:
        raise _refusal(tr("{value} is not a whole number"), text)
    return int(number)


def read_pay(text: str) -> Fraction:
    match = _PAY.fullmatch(_tidy(text))
    if not match or not match[2]:
        try:
            return read_number(text)
        except ValueError:
            raise _refusal(tr("{value} is not a payout, such as 11 or 3 to 2"), text) from None
    if not (stake := read_number(match[3])):
        raise _refusal(tr("{value} is not a payout, such as 11 or 3 to 2"), text)
    # "9 for 1" counts the returned stake, so it is 8 to 1.
    return read_number(match[1]) / stake - (match[2] == "for")


def split_list(text: str) -> list[str]:
    """Items split by commas, but not by the one in 5,000."""
    items = re.split(r";|、|,(?!\d{3}(?!\d))", _tidy(text).strip("[]()"))
    return [item.strip() for item in items if item.strip()]


def read_pays(text: str, count: int) -> tuple[Fraction, ...]:
    """A bet's pays. How many it takes settles what "25,250" and "0,54" mean."""
    items = [text.strip("[] ")] if count == 1 and ", " not in text else split_list(text)
    if len(items) < count:
        items = split_list(text.replace(",", ";"))
    return tuple(map(read_pay, items))


def read_switch(text: str) -> bool:
    if _tidy(text) not in _SWITCHES:
        raise _refusal(tr("{value} is not true or false"), text)
    return _SWITCHES[_tidy(text)]


def read_amount(text: str, sign: str = DOLLARS) -> Fraction:
    """Read an amount as people type it, in the same way whatever the computer's language.

    `sign` is a currency or a unit that may stand beside it. 20k, 1.5m and 1 000 are understood.
    An amount such as 1.000 is refused, because it means a thousand to some people and one to others.
    """
    tidy = _tidy(text).replace(MINUS, "-")
    tidy = _SPACE_FOR_THOUSANDS.sub(lambda found: found[0].replace(" ", ","), tidy)
    short = re.fullmatch(r"(.*\d)\s*([km万萬])", tidy) if _tidy(sign) not in ("k", "m") else None
    if not short and _UNCLEAR_THOUSANDS.search(tidy):
        raise ValueError(
            tr(
                "{value} could be read in two ways, so write thousands as 5000 or 5,000",
                value=repr(text[:40]),
            )
        )
    try:
        number = read_number(short[1] if short else tidy, rf"{re.escape(_tidy(sign))}|\$")
    except ValueError:
        raise _refusal(tr("{value} is not a number"), text) from None
    return number * _MULTIPLES[short[2]] if short else number


def read_cents(text: str, currency: str = DOLLARS) -> int:
    """From whole units, with or without their sign."""
    cents = read_amount(text, currency) * DOLLAR
    if cents.denominator != 1:
        raise _refusal(tr("{value} is not an amount of money"), text)
    return int(cents)


def read_whole_amount(text: str, currency: str) -> int:
    """In cents."""
    return whole(Fraction(read_cents(text, currency), DOLLAR), text) * DOLLAR

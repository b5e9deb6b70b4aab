"""What a table may be chosen to be, and what is wrong with one that may not."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.cases import idle_lines
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.money import DOLLAR, MOST_CHIPS
from baccarat_gui.i18n import tr, tr_plural

if TYPE_CHECKING:
    from baccarat_gui.core.rules import Rules

DECKS = range(1, 13)
CUT_CARD = range(14, 53)
TIE_PAYS = (8, 9)
MAX_COMMISSION = 25
MAX_SIDE_BETS = 12
MAX_LINES = 30
MAX_PAY = 10_000
MAX_LIMIT = 100_000_000 * DOLLAR
MAX_NAME_LENGTH = 40
MAX_CURRENCY_LENGTH = 4
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Problem(NamedTuple):
    path: tuple[str | int, ...]  # to the value at fault, as in the table file
    text: str

    @property
    def key(self) -> str:
        """The field, or the side bet."""
        return str(self.path[len(self.path) > 1 and self.path[0] in ("side_bets", "own_bets")])


def table_problems(rules: "Rules") -> Iterator[Problem]:
    deepest = min(CUT_CARD[-1], rules.decks * len(DECK) // 2)
    decks = tr("A shoe holds {least} to {most} decks", least=DECKS[0], most=DECKS[-1])
    cut_card = tr("Leave {least} to {most} cards behind the cutting card", least=CUT_CARD[0], most=deepest)
    commission = tr(
        "Commission must be from 0 to {most}%, with at most two decimal places", most=MAX_COMMISSION
    )
    found = {
        "name": name_problem(rules.name),
        "decks": decks * (rules.decks not in DECKS),
        "cut_card": cut_card * (rules.decks in DECKS and not CUT_CARD[0] <= rules.cut_card <= deepest),
        "commission": commission * (not _is_figure(rules.commission, 0, MAX_COMMISSION)),
        "tie_pays": tr("Tie must pay either 8 to 1 or 9 to 1") * (rules.tie_pays not in TIE_PAYS),
        "main_limits": _limits_problem(rules.main_limits),
        "side_limits": _limits_problem(rules.side_limits),
        "currency": _currency_problem(rules.currency),
        "chips": _chips_problem(rules.chips, rules.hand_limits[1]),
    }
    yield from (Problem((field,), text) for field, text in found.items() if text)
    yield from _side_bet_problems(rules)
    for field, given, check in (
        ("labels", rules.labels, name_problem),
        ("limits", rules.bet_limits, _limits_problem),
    ):
        for bet, value in given:
            if text := check(value) if bet in rules.bets else tr("This table has no {bet} bet", bet=bet[:40]):  # type: ignore[arg-type]
                yield Problem((field, bet), text)


def _side_bet_problems(rules: "Rules") -> Iterator[Problem]:
    if len(rules.side_bet_ids) > MAX_SIDE_BETS:
        where = "side_bets" if len(rules.side_bets) > MAX_SIDE_BETS else "own_bets"
        yield Problem((where,), tr("A table has room for at most {most} side bets", most=MAX_SIDE_BETS))
    listed = Counter(rules.bets)
    for bet, pays in rules.side_bets:
        path = ("side_bets", bet)
        if bet not in CATALOGUE or listed[bet] > 1:
            yield Problem(path, tr("This side bet is unknown or listed twice"))
        elif len(pays) != (wanted := len(CATALOGUE[bet].usual_pays)):
            yield Problem(
                path,
                tr_plural(
                    "This bet needs exactly {count} payout", "This bet needs exactly {count} payouts", wanted
                ),
            )
        elif not all(pay and _is_figure(pay, 0, MAX_PAY) for pay in pays):
            yield Problem(
                path,
                tr(
                    "A payout must be from 0.01 to {most}, with at most two decimal places",
                    most=f"{MAX_PAY:,}",
                ),
            )
    for own in rules.own_bets[:MAX_SIDE_BETS]:
        if listed[own.id] > 1 or not re.fullmatch(rf"\w{{1,{MAX_NAME_LENGTH}}}", own.id):
            yield Problem(
                ("own_bets", own.id),
                tr("Give this bet an id that no other bet has. It must be one word, such as lucky_nine."),
            )
        yield from (Problem(("own_bets", own.id, *each.path), each.text) for each in own_bet_problems(own))


def own_bet_problems(bet: Bet) -> Iterator[Problem]:
    if text := name_problem(bet.name):
        yield Problem(("name",), text)
    if not 0 < len(bet.lines) <= MAX_LINES:
        yield Problem(("lines",), tr("A bet needs 1 to {most} payout rules", most=MAX_LINES))
        return
    asked = [(index, fact) for index, line in enumerate(bet.lines) for fact, _ in line.when]
    for index, fact in asked:
        if FACTS[fact].of_first_cards != FACTS[asked[0][1]].of_first_cards:
            text = tr(
                "One bet cannot use both “{one}” and “{other}”. A bet that depends on pairs cannot "
                "depend on anything else.",
                one=tr(FACTS[asked[0][1]].name),
                other=tr(FACTS[fact].name),
            )
            yield Problem(("lines", index), text)
            return
    idle = idle_lines(bet)
    for index, line in enumerate(bet.lines):
        if not _is_figure(line.pays, 0, MAX_PAY):
            text = tr(
                "A payout must be from 0 (a push) to {most}, with at most two decimal places",
                most=f"{MAX_PAY:,}",
            )
        elif index not in idle:
            continue
        elif idle_lines(replace(bet, lines=(line,))):
            text = tr(
                "Rule {number} can never apply, because no hand meets all its conditions", number=index + 1
            )
        else:
            text = tr(
                "Rule {number} can never apply, because earlier rules already cover those hands",
                number=index + 1,
            )
        yield Problem(("lines", index), text)


def name_problem(name: str) -> str:
    fits = 0 < len(name.strip()) <= MAX_NAME_LENGTH and not _CONTROL.search(name)
    return "" if fits else tr("Enter a name of 1 to {most} characters, on one line", most=MAX_NAME_LENGTH)


def _limits_problem(limits: Sequence[int]) -> str:
    if not all(map(_is_whole_amount, limits)):
        return tr("Limits must be whole amounts from 1 to {most}", most=f"{MAX_LIMIT // DOLLAR:,}")
    return tr("The minimum cannot be more than the maximum") * (limits[0] > limits[1])


def _currency_problem(currency: str) -> str:
    fits = (
        0 < len(currency) <= MAX_CURRENCY_LENGTH
        and currency.isprintable()
        and not re.search(r"[\d\s+−=-]", currency)
    )
    return (
        ""
        if fits
        else tr(
            "Enter a currency sign or code of up to {most} characters, such as HK$", most=MAX_CURRENCY_LENGTH
        )
    )


def _chips_problem(chips: Sequence[int], maximum: int) -> str:
    if len(chips) > MOST_CHIPS or not all(map(_is_whole_amount, chips)) or list(chips) != sorted(set(chips)):
        values = {"count": MOST_CHIPS, "most": f"{MAX_LIMIT // DOLLAR:,}"}
        return tr(
            "List up to {count} chip values, smallest first. Each must be a whole amount from 1 to {most}.",
            **values,
        )
    return tr("Every chip is worth more than the maximum bet. Add a smaller chip.") * (
        bool(chips) and chips[0] > maximum
    )


def _is_whole_amount(cents: int) -> bool:
    return not cents % DOLLAR and DOLLAR <= cents <= MAX_LIMIT


def _is_figure(number: Fraction, least: int, most: int) -> bool:
    """In range, with at most two decimals."""
    return least <= number <= most and Fraction(number * 100).denominator == 1

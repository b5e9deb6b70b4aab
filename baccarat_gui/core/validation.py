"""The limits on a table's rules, and the messages for rules that break them.

A function whose name ends in `_problem` returns a message for the person, or "" if nothing is wrong.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Protocol

from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cases import unreachable_lines
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.money import DOLLAR, MAX_CHIP_VALUES
from baccarat_gui.core.shoe import deepest_cut
from baccarat_gui.i18n import tr, tr_plural

DECKS = range(1, 13)
MIN_CUT_CARD = 14  # the fewest cards that can be behind the cutting card
TIE_PAYS = (7, 8, 9)  # to 1
# The colours that a table's felt can have. Table files and saved games hold these names.
FELT_NAMES = ("green", "olive", "teal", "blue", "navy", "purple", "burgundy", "copper", "charcoal")
MAX_COMMISSION = 25  # percent
MAX_SIDE_BETS = 12
MAX_LINES = 30  # pay lines in one bet
MAX_PAYOUT = 10_000  # to 1
MAX_LIMIT = 100_000_000 * DOLLAR  # the largest bet limit or chip, in cents
MAX_NAME_LENGTH = 40
MAX_CURRENCY_LENGTH = 4
# Control characters, and the halves of surrogate pairs, which cannot be saved as UTF-8.
_FORBIDDEN_IN_A_NAME = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# These could be mistaken for part of an amount, or make a spreadsheet see a formula.
_FORBIDDEN_IN_A_CURRENCY = re.compile(r"[\d\s+−=-]")


class RulesToCheck(Protocol):
    """The attributes of `Rules` that are checked here, where they are only read. `Rules` explains each.

    `Rules.problems` calls this module, so this module cannot import `Rules` itself.
    """

    @property
    def name(self) -> str: ...
    @property
    def decks(self) -> int: ...
    @property
    def cut_card(self) -> int: ...
    @property
    def commission(self) -> Fraction: ...
    @property
    def tie_pays(self) -> int: ...
    @property
    def main_limits(self) -> tuple[int, int]: ...
    @property
    def side_limits(self) -> tuple[int, int]: ...
    @property
    def hand_limits(self) -> tuple[int, int]: ...
    @property
    def bet_limits(self) -> tuple[tuple[str, tuple[int, int]], ...]: ...
    @property
    def currency(self) -> str: ...
    @property
    def chips(self) -> tuple[int, ...]: ...
    @property
    def bets(self) -> tuple[str, ...]: ...
    @property
    def side_bets(self) -> tuple[tuple[str, tuple[Fraction, ...]], ...]: ...
    @property
    def own_bets(self) -> tuple[Bet, ...]: ...
    @property
    def labels(self) -> tuple[tuple[str, str], ...]: ...
    @property
    def felt(self) -> str: ...


class Problem(NamedTuple):
    """One thing that is wrong with a table's rules."""

    path: tuple[str | int, ...]  # the keys that lead to the value at fault in a table file
    text: str  # the message for the person

    @property
    def key(self) -> str:
        """The id of the side bet at fault, or else the first key of the path."""
        if len(self.path) > 1 and self.path[0] in ("side_bets", "own_bets"):
            return str(self.path[1])
        return str(self.path[0])


def table_problems(rules: RulesToCheck) -> Iterator[Problem]:
    """Yield everything that is wrong with a table's rules. A table with no problems can be played."""
    _, maximum_bet = rules.hand_limits
    problem_of_field = {
        "name": name_problem(rules.name),
        "decks": _decks_problem(rules.decks),
        "cut_card": _cut_card_problem(rules.cut_card, rules.decks),
        "commission": _commission_problem(rules.commission),
        "tie_pays": _tie_payout_problem(rules.tie_pays),
        "main_limits": _limits_problem(rules.main_limits),
        "side_limits": _limits_problem(rules.side_limits),
        "currency": _currency_problem(rules.currency),
        "chips": _chips_problem(rules.chips, maximum_bet),
        "felt": _felt_problem(rules.felt),
    }
    for field, text in problem_of_field.items():
        if text:
            yield Problem((field,), text)
    yield from _side_bet_problems(rules)
    for bet, label in rules.labels:
        text = _missing_bet_problem(bet, rules) or name_problem(label)
        if text:
            yield Problem(("labels", bet), text)
    for bet, limits in rules.bet_limits:
        text = _missing_bet_problem(bet, rules) or _limits_problem(limits)
        if text:
            yield Problem(("limits", bet), text)


def _side_bet_problems(rules: RulesToCheck) -> Iterator[Problem]:
    """Yield the problems with the side bets from the catalogue, and then with the person's own."""
    if len(rules.side_bets) + len(rules.own_bets) > MAX_SIDE_BETS:
        section = "side_bets" if len(rules.side_bets) > MAX_SIDE_BETS else "own_bets"
        yield Problem((section,), tr("A table has room for at most {most} side bets", most=MAX_SIDE_BETS))

    times_listed = Counter(rules.bets)
    for bet, payouts in rules.side_bets:
        if bet not in CATALOGUE or times_listed[bet] > 1:
            text = tr("This side bet is unknown or listed twice")
        else:
            text = _payouts_problem(payouts, needed=len(CATALOGUE[bet].usual_payouts))
        if text:
            yield Problem(("side_bets", bet), text)

    # Checking a bet's lines is slow, so a file with far too many bets has only its first ones checked.
    for own_bet in rules.own_bets[:MAX_SIDE_BETS]:
        path = ("own_bets", own_bet.id)
        is_one_word = re.fullmatch(rf"\w{{1,{MAX_NAME_LENGTH}}}", own_bet.id)
        if times_listed[own_bet.id] > 1 or not is_one_word:
            yield Problem(
                path,
                tr("Give this bet an id that no other bet has. It must be one word, such as lucky_nine."),
            )
        for problem in own_bet_problems(own_bet):
            yield Problem((*path, *problem.path), problem.text)


def own_bet_problems(bet: Bet) -> Iterator[Problem]:
    """Yield what is wrong with a bet that a person invented. The paths start inside the bet."""
    text = name_problem(bet.name)
    if text:
        yield Problem(("name",), text)
    if not 1 <= len(bet.lines) <= MAX_LINES:
        yield Problem(("lines",), tr("A bet needs 1 to {most} payout rules", most=MAX_LINES))
        return
    mixture = _find_pairs_mixed_with_other_facts(bet)
    if mixture is not None:
        yield mixture
        return
    idle_indexes = unreachable_lines(bet)
    for index, line in enumerate(bet.lines):
        if not _is_valid_number(line.pays, MAX_PAYOUT):
            text = tr(
                "A payout must be from 0 (a push) to {most}, with at most two decimal places",
                most=f"{MAX_PAYOUT:,}",
            )
            yield Problem(("lines", index), text)
        elif index in idle_indexes:
            yield Problem(("lines", index), _explain_idle_line(bet, index))


def _find_pairs_mixed_with_other_facts(bet: Bet) -> Problem | None:
    """Find the first line that mixes the two kinds of fact, whose odds are worked out separately."""
    first_fact = None
    for index, line in enumerate(bet.lines):
        for key, _ in line.when:
            fact = FACTS[key]
            if first_fact is None:
                first_fact = fact
            elif fact.is_about_pairs != first_fact.is_about_pairs:
                text = tr(
                    "One bet cannot use both “{one}” and “{other}”. A bet that depends on pairs cannot "
                    "depend on anything else.",
                    one=tr(first_fact.name),
                    other=tr(fact.name),
                )
                return Problem(("lines", index), text)
    return None


def _explain_idle_line(bet: Bet, index: int) -> str:
    """Say why a line never applies. If it would not apply even alone, its conditions are impossible."""
    line_alone = replace(bet, lines=(bet.lines[index],))
    if unreachable_lines(line_alone):
        return tr("Rule {number} can never apply, because no hand meets all its conditions", number=index + 1)
    return tr(
        "Rule {number} can never apply, because earlier rules already cover those hands", number=index + 1
    )


def name_problem(name: str) -> str:
    """Check the name of a table, a bet or a betting system."""
    if 1 <= len(name.strip()) <= MAX_NAME_LENGTH and not _FORBIDDEN_IN_A_NAME.search(name):
        return ""
    return tr("Enter a name of 1 to {most} characters, on one line", most=MAX_NAME_LENGTH)


def _decks_problem(decks: int) -> str:
    if decks in DECKS:
        return ""
    return tr("A shoe holds {least} to {most} decks", least=DECKS[0], most=DECKS[-1])


def _cut_card_problem(cut_card: int, decks: int) -> str:
    if decks not in DECKS:
        # The cutting card cannot be judged until the number of decks is right.
        return ""
    maximum = deepest_cut(decks)
    if MIN_CUT_CARD <= cut_card <= maximum:
        return ""
    return tr("Leave {least} to {most} cards behind the cutting card", least=MIN_CUT_CARD, most=maximum)


def _commission_problem(commission: Fraction) -> str:
    if _is_valid_number(commission, MAX_COMMISSION):
        return ""
    return tr("Commission must be from 0 to {most}%, with at most two decimal places", most=MAX_COMMISSION)


def _tie_payout_problem(payout: int) -> str:
    if payout in TIE_PAYS:
        return ""
    return tr("Tie must pay 7 to 1, 8 to 1 or 9 to 1")


def _felt_problem(felt: str) -> str:
    if not felt or felt in FELT_NAMES:
        return ""
    return tr("Choose one of {choices}", choices=", ".join(FELT_NAMES))


def _payouts_problem(payouts: Sequence[Fraction], needed: int) -> str:
    """Check the payouts that a table gives to a bet from the catalogue."""
    if len(payouts) != needed:
        return tr_plural(
            "This bet needs exactly {count} payout", "This bet needs exactly {count} payouts", needed
        )
    if all(payout > 0 and _is_valid_number(payout, MAX_PAYOUT) for payout in payouts):
        return ""
    return tr("A payout must be from 0.01 to {most}, with at most two decimal places", most=f"{MAX_PAYOUT:,}")


def _missing_bet_problem(bet: str, rules: RulesToCheck) -> str:
    if bet in rules.bets:
        return ""
    return tr("This table has no {bet} bet", bet=bet[:MAX_NAME_LENGTH])


def _limits_problem(limits: Sequence[int]) -> str:
    if not all(map(_is_whole_amount, limits)):
        return tr("Limits must be whole amounts from 1 to {most}", most=f"{MAX_LIMIT // DOLLAR:,}")
    minimum = limits[0]
    maximum = limits[1]
    if minimum > maximum:
        return tr("The minimum cannot be more than the maximum")
    return ""


def _currency_problem(currency: str) -> str:
    has_valid_length = 1 <= len(currency) <= MAX_CURRENCY_LENGTH
    if has_valid_length and currency.isprintable() and not _FORBIDDEN_IN_A_CURRENCY.search(currency):
        return ""
    return tr(
        "Enter a currency sign or code of up to {most} characters, such as HK$", most=MAX_CURRENCY_LENGTH
    )


def _chips_problem(chips: Sequence[int], maximum_bet: int) -> str:
    is_ascending = list(chips) == sorted(set(chips))
    if len(chips) > MAX_CHIP_VALUES or not all(map(_is_whole_amount, chips)) or not is_ascending:
        return tr(
            "List up to {count} chip values, smallest first. Each must be a whole amount from 1 to {most}.",
            count=MAX_CHIP_VALUES,
            most=f"{MAX_LIMIT // DOLLAR:,}",
        )
    if chips and chips[0] > maximum_bet:
        return tr("Every chip is worth more than the maximum bet. Add a smaller chip.")
    return ""


def _is_whole_amount(cents: int) -> bool:
    """Return whether an amount is a whole number of units, from 1 up to the largest limit."""
    return cents % DOLLAR == 0 and DOLLAR <= cents <= MAX_LIMIT


def _is_valid_number(number: Fraction, maximum: int) -> bool:
    """Return whether a number is from 0 to `maximum`, with at most two decimal places."""
    return 0 <= number <= maximum and Fraction(number * 100).denominator == 1

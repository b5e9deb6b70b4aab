"""Bets in words: when they win and what they pay.

No bet has a description written for it. Every text here is made from the bet's pay lines, so it is right
for a person's own bets and for any table's payouts.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from baccarat_gui.core.bets import PUSH, Bet, Condition, Line
from baccarat_gui.core.cases import dealt_cases_of
from baccarat_gui.core.catalogue import CATALOGUE, CatalogueEntry
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.idioms import take_idioms
from baccarat_gui.core.main_bets import BANKER_FORMS, MAIN_BETS
from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import Outcome, Side
from baccarat_gui.core.rules import Limits, Rules
from baccarat_gui.core.wording import join_with_and, join_with_or, runs_of
from baccarat_gui.i18n import tr

NO_MAXIMUM = 10**30  # stands for the maximum bet where there is none, which only a tournament allows
_CARD_COUNT_FACTS = ("player_cards", "banker_cards", "cards")


def bet_name(bet: str, rules: Rules) -> str:
    """Return a bet's name at this table. One that it lacks gets the name it would have, or else its id."""
    if bet in rules.bets:
        return rules.bet(bet).title
    if bet in CATALOGUE:
        return rules.catalogue_bet(bet).title
    return bet


def value_words(fact: str, values: Sequence[Value]) -> str:
    """Say some values of a fact: as numbers with runs shortened, or as the fact's own phrases for them.

    >>> value_words("sum", (1, 2, 3, 15, 16))
    '1 to 3, 15 or 16'
    """
    wording = FACTS[fact].wording
    if not isinstance(wording, str):
        return join_with_or([tr(wording[value]) for value in values])
    parts = []
    for run in runs_of(map(int, values)):
        if len(run) > 2:
            parts.append(tr("{low} to {high}", low=run[0], high=run[-1]))
        else:
            parts.extend(map(str, run))
    return join_with_or(parts)


def conditions_words(*alternatives: Iterable[Condition]) -> str:
    """Say one or more groups of conditions, of which any one is enough, starting with a capital."""
    return _join_alternatives(map(_conditions_phrase, alternatives))


def _join_alternatives(phrases: Iterable[str]) -> str:
    text = tr("; or ").join(phrases)
    return text[:1].upper() + text[1:]


def _conditions_phrase(conditions: Iterable[Condition]) -> str:
    """Say conditions that must all be met, using a dealer's idioms where they fit."""
    unsaid = dict(conditions)
    phrases = take_idioms(unsaid, value_words)
    for fact, values in unsaid.items():
        wording = FACTS[fact].wording
        if isinstance(wording, str):
            phrases.append(tr(wording, values=value_words(fact, values)))
        else:
            phrases.append(value_words(fact, values))
    return join_with_and(phrases) or tr("any hand")


def payout_words(pays: Fraction) -> str:
    """Say one payout, such as "8 to 1" or "Push"."""
    if pays == PUSH:
        return tr("Push")
    return tr("{pay} to 1", pay=format_number(pays))


def _shared_conditions(lines: Sequence[Line]) -> list[Condition]:
    """Return the conditions that every one of the lines has. There must be at least one line."""
    return [condition for condition in lines[0].when if all(condition in line.when for line in lines)]


def _conditions_except(line: Line, left_out: Sequence[Condition]) -> list[Condition]:
    return [condition for condition in line.when if condition not in left_out]


def pay_table(bet: Bet) -> list[str]:
    """Return a row of text for each pay line. Conditions that all the lines share become a heading.

    >>> pay_table(CATALOGUE["banker_six"].bet)
    ['Banker wins with 6.', 'Banker has 2 cards: 12 to 1', 'Banker has 3 cards: 20 to 1']
    """
    shared = _shared_conditions(bet.lines) if len(bet.lines) > 1 else []
    rows = []
    if shared:
        rows.append(tr("{case}.", case=conditions_words(shared)))
    for index, line in enumerate(bet.lines):
        conditions = _conditions_except(line, shared)
        takes_the_rest = index > 0 and not conditions
        case = tr("Otherwise") if takes_the_rest else conditions_words(conditions)
        rows.append(tr("{case}: {pay}", case=case, pay=payout_words(line.pays)))
    return rows


def payout_labels(entry: CatalogueEntry) -> list[str]:
    """Say what each payout of a catalogue bet is for, in the order of `usual_payouts`."""
    lines = entry.bet.lines[entry.fixed_lines :]
    shared = _shared_conditions(lines) if len(entry.usual_payouts) > 1 else []
    labels = []
    for payout in entry.usual_payouts:
        alternatives = [_conditions_except(line, shared) for line in lines if line.pays == payout]
        labels.append(conditions_words(*alternatives))
    return labels


def wins_when(bet: Bet) -> str:
    """Say in one sentence when a bet wins, whatever it then pays. It is empty if the bet has no win.

    >>> wins_when(CATALOGUE["banker_six"].bet)
    'Banker wins with 6.'
    """
    phrases = []
    for pushes, winning_lines in _winning_lines_by_pushes(bet).items():
        for line in _without_special_cases(bet, _merge_similar_lines(winning_lines)):
            phrases.append(_winning_phrase(line, pushes))
    if not phrases:
        return ""
    return tr("{case}.", case=_join_alternatives(phrases))


def _winning_lines_by_pushes(bet: Bet) -> dict[tuple[Line, ...], list[Line]]:
    """Group the winning lines by the pushes that come before them and take some of their rounds."""
    groups: dict[tuple[Line, ...], list[Line]] = {}
    for index, line in enumerate(bet.lines):
        if line.pays == PUSH:
            continue
        earlier_pushes = [earlier for earlier in bet.lines[:index] if earlier.pays == PUSH]
        overlapping = tuple(push for push in earlier_pushes if _cases(bet, push) & _cases(bet, line))
        groups.setdefault(overlapping, []).append(line)
    return groups


def _winning_phrase(line: Line, pushes: Sequence[Line]) -> str:
    """Say when a line wins, with an "unless" for the pushes that take rounds from it."""
    conditions = [(fact, values) for fact, values in line.when if not _goes_without_saying(fact, values)]
    phrase = _conditions_phrase(conditions)
    if not pushes:
        return phrase
    exceptions = [_conditions_phrase(_conditions_except(push, line.when)) for push in pushes]
    return tr("{case}, unless {other}", case=phrase, other=join_with_or(exceptions))


def _cases(bet: Bet, line: Line) -> int:
    """Return the kinds of round in which a line holds, as a set of bits. See `core/cases.py`."""
    return dealt_cases_of(line, bet.depends_on_pairs)


def _merge_similar_lines(lines: Sequence[Line]) -> list[Line]:
    """Join lines that differ in the values of just one fact. Their payouts are not kept."""
    merged: list[dict[str, tuple[Value, ...]]] = []
    for line in lines:
        conditions = dict(line.when)
        for earlier in merged:
            fact = _only_difference(earlier, conditions)
            if fact is not None:
                earlier[fact] += conditions[fact]
                break
        else:
            merged.append(conditions)
    return [Line.of(pays=1, facts=conditions) for conditions in merged]


def _only_difference(first: Mapping[str, object], second: Mapping[str, object]) -> str | None:
    """Return the one fact whose values differ, if both lines ask the same facts and agree on the others."""
    if first.keys() != second.keys():
        return None
    differing = [fact for fact in first if first[fact] != second[fact]]
    return differing[0] if len(differing) == 1 else None


def _without_special_cases(bet: Bet, lines: Sequence[Line]) -> list[Line]:
    """Leave out each line that holds only when another does, since it adds nothing to when the bet wins."""
    kept = list(lines)
    for line in lines:
        if any(other is not line and _covers(bet, other, line) for other in kept):
            kept.remove(line)
    return kept


def _covers(bet: Bet, general: Line, special: Line) -> bool:
    only_in_special = _cases(bet, special) & ~_cases(bet, general)
    return not only_in_special


def _goes_without_saying(fact: str, values: Sequence[Value]) -> bool:
    """Return whether a condition allows any number of cards, as "Banker has 2 or 3 cards" does."""
    return fact in _CARD_COUNT_FACTS and len(values) == len(FACTS[fact].values)


def printed_payout(bet: str, rules: Rules) -> str:
    """Return the short text about a bet's payout that is printed on the felt."""
    payouts = sorted({line.pays for line in rules.bet(bet).lines if line.pays != PUSH})
    if not payouts:
        payouts = [PUSH]
    banker_form = BANKER_FORMS[rules.banker]
    if bet == Side.BANKER and (rules.commission_taken or banker_form.exceptions):
        return tr(banker_form.printed, percent=format_number(rules.commission))
    if bet in MAIN_BETS:
        return tr("pays {pay} to 1", pay=format_number(payouts[0]))
    if len(payouts) > 2:
        return tr("up to {pay} to 1", pay=format_number(payouts[-1]))
    if len(payouts) == 2:
        return tr("{low} or {high} to 1", low=format_number(payouts[0]), high=format_number(payouts[1]))
    return payout_words(payouts[0])


def full_payout_text(bet: str, rules: Rules, separator: str = "; ", outcome: Outcome | None = None) -> str:
    """Say all that a bet pays: the felt's text if that is enough, or else every line, joined by `separator`.

    If `outcome` is the outcome of a round in which one of those lines holds, only that line is given.
    """
    definition = rules.bet(bet)
    payouts = {line.pays for line in definition.lines}
    if bet in MAIN_BETS or len(payouts) == 1:
        return printed_payout(bet, rules)
    rows_without_heading = pay_table(definition)[-len(definition.lines) :]
    if outcome is not None:
        for row, line in zip(rows_without_heading, definition.lines, strict=True):
            if line.holds(outcome):
                return row
    return separator.join(rows_without_heading)


def banker_terms(rules: Rules) -> str:
    """Say in a few words how a table pays Banker, such as "5% commission"."""
    terms = tr(BANKER_FORMS[rules.banker].terms, percent=format_number(rules.commission))
    if rules.commission_marked and rules.commission_taken:
        return tr("{terms}, paid later", terms=terms)
    return terms


def reduced_win_remark(rules: Rules, commission: int) -> str:
    """Return the dealer's words when Banker wins less than even money. `commission` is in cents."""
    remark = tr(BANKER_FORMS[rules.banker].remark, amount=rules.money(commission))
    if rules.commission_marked and commission:
        return tr("{terms}, paid later", terms=remark)
    return remark


def limits_text(limits: Limits, rules: Rules) -> str:
    """Write a minimum and a maximum bet. A currency of more than one character is written only once.

    >>> limits_text((5_00, 500_00), Rules()), limits_text((5_00, 500_00), Rules(currency="HK$"))
    ('$5 – $500', 'HK$5 – 500')
    """
    minimum, maximum = limits
    minimum_text = rules.money(minimum)
    if maximum == NO_MAXIMUM:
        return tr("{least} and up", least=minimum_text)
    maximum_text = rules.money(maximum)
    if len(rules.currency) > 1:
        maximum_text = maximum_text.removeprefix(rules.currency).lstrip()
    return f"{minimum_text} – {maximum_text}"

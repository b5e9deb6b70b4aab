"""Bets in words, all from their pay lines."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from baccarat_gui.core.bets import Bet, Condition, Line
from baccarat_gui.core.cases import dealt_cases_of
from baccarat_gui.core.catalogue import CATALOGUE, Entry
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.idioms import take_idioms
from baccarat_gui.core.main_bets import BANKER_FORMS, MAIN_BETS, BankerForm
from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import Outcome, Side
from baccarat_gui.core.rules import Limits, Rules
from baccarat_gui.core.wording import all_of, either, runs_of
from baccarat_gui.i18n import tr

NO_MAXIMUM = 10**30  # as a limit; only a tournament has none


def bet_name(bet: str, rules: Rules) -> str:
    """As this table prints it. A bet that it lacks has its usual name, or failing that its id."""
    if bet in rules.bets:
        return rules.bet(bet).title
    return CATALOGUE[bet].bet.title if bet in CATALOGUE else bet


def value_words(fact: str, values: Sequence[Value]) -> str:
    """Numbers, with runs shortened; or the phrases of a fact that has them.

    >>> value_words("sum", (1, 2, 3, 15, 16))
    '1 to 3, 15 or 16'
    """
    if not isinstance(said := FACTS[fact].said, str):
        return either([tr(said[value]) for value in values])
    parts = (
        [tr("{low} to {high}", low=run[0], high=run[-1])] if len(run) > 2 else map(str, run)
        for run in runs_of(map(int, values))
    )
    return either([each for part in parts for each in part])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def conditions_words(*cases: Iterable[Condition]) -> str:
    """Of several cases, any one."""
    return _capitalised(tr("; or ").join(map(_case_words, cases)))


def _case_words(conditions: Iterable[Condition]) -> str:
    left = dict(conditions)
    phrases = take_idioms(left, value_words) + [
        tr(said, values=value_words(fact, values))
        if isinstance(said := FACTS[fact].said, str)
        else value_words(fact, values)
        for fact, values in left.items()
    ]
    return all_of(phrases) or tr("any hand")


def pay_words(pays: Fraction) -> str:
    return tr("{pay} to 1", pay=format_number(pays)) if pays else tr("Push")


def _shared(lines: Sequence[Line]) -> list[Condition]:
    return [each for each in lines[0].when if all(each in other.when for other in lines)] if lines else []


def pay_table(bet: Bet) -> list[str]:
    """What every line asks, if anything; then what is left of each, with its pay."""
    shared = _shared(bet.lines) if len(bet.lines) > 1 else []
    rests = ([each for each in line.when if each not in shared] for line in bet.lines)
    cases = (
        conditions_words(rest) if rest or not index else tr("Otherwise") for index, rest in enumerate(rests)
    )
    rows = [
        tr("{case}: {pay}", case=case, pay=pay_words(line.pays))
        for case, line in zip(cases, bet.lines, strict=True)
    ]
    return [tr("{case}.", case=conditions_words(shared))] * bool(shared) + rows


def pay_labels(entry: Entry) -> list[str]:
    """What each of a catalogue bet's pays is for."""
    lines = entry.bet.lines[entry.fixed_lines :]
    shared = _shared(lines) if len(entry.usual_pays) > 1 else []
    return [
        conditions_words(
            *([each for each in line.when if each not in shared] for line in lines if line.pays == pays)
        )
        for pays in entry.usual_pays
    ]


def wins_when(bet: Bet) -> str:
    """The lines that win, each but for the pushes that come before it and take rounds from it."""
    groups: dict[tuple[Line, ...], list[Line]] = {}
    for index, line in enumerate(bet.lines):
        if line.pays:
            pushes = tuple(
                each
                for each in bet.lines[:index]
                if not each.pays and _rounds(bet, each) & _rounds(bet, line)
            )
            groups.setdefault(pushes, []).append(line)
    phrases = []
    for pushes, lines in groups.items():
        for line in _general(bet, _merged(lines)):
            phrase = _case_words(each for each in line.when if not _goes_without_saying(*each))
            if pushes:
                rests = (_case_words(each for each in push.when if each not in line.when) for push in pushes)
                phrase = tr("{case}, unless {other}", case=phrase, other=either(list(rests)))
            phrases.append(phrase)
    return tr("{case}.", case=_capitalised(tr("; or ").join(phrases))) if phrases else ""


def _rounds(bet: Bet, line: Line) -> int:
    return dealt_cases_of(line, bet.goes_by_pairs)


def _merged(lines: Sequence[Line]) -> list[Line]:
    """Those that differ in one fact, as one."""
    merged: list[dict[str, tuple[Value, ...]]] = []
    for when in (dict(line.when) for line in lines):
        for earlier in merged:
            differing = [fact for fact in when if earlier.get(fact) != when[fact]]
            if earlier.keys() == when.keys() and len(differing) == 1:
                earlier[differing[0]] += when[differing[0]]
                break
        else:
            merged.append(when)
    return [Line.of(1, when) for when in merged]


def _general(bet: Bet, lines: Sequence[Line]) -> list[Line]:
    """A line that is only a special case of another adds nothing to when the bet wins."""
    kept = list(lines)
    for line in lines:
        if any(other is not line and not _rounds(bet, line) & ~_rounds(bet, other) for other in kept):
            kept.remove(line)
    return kept


def _goes_without_saying(fact: str, values: Sequence[Value]) -> bool:
    return fact in ("player_cards", "banker_cards", "cards") and len(values) == len(FACTS[fact].values)


def _banker_form(rules: Rules) -> BankerForm:
    return BANKER_FORMS[rules.banker]


def printed_pay(bet: str, rules: Rules) -> str:
    """The pay as the felt prints it."""
    pays = sorted({line.pays for line in rules.bet(bet).lines if line.pays}) or [Fraction(0)]
    if bet == Side.BANKER and (rules.commission_taken or _banker_form(rules).exceptions):
        return tr(_banker_form(rules).printed, percent=format_number(rules.commission))
    if bet in MAIN_BETS:
        return tr("pays {pay} to 1", pay=format_number(pays[0]))
    if len(pays) > 2:
        return tr("up to {pay} to 1", pay=format_number(pays[-1]))
    if len(pays) == 2:
        return tr("{low} or {high} to 1", low=format_number(pays[0]), high=format_number(pays[1]))
    return pay_words(pays[0])


def full_pay(bet: str, rules: Rules, between: str = "; ", on: Outcome | None = None) -> str:
    """The print or, where that cannot say it all, every pay line, or the one that holds `on` a round."""
    whole = rules.bet(bet)
    if bet in MAIN_BETS or len({line.pays for line in whole.lines}) == 1:
        return printed_pay(bet, rules)
    rows = pay_table(whole)[-len(whole.lines) :]
    held = (row for row, line in zip(rows, whole.lines, strict=True) if on and line.holds(on))
    return next(held, between.join(rows))


def banker_terms(rules: Rules) -> str:
    """How Banker is paid, in a few words."""
    terms = tr(_banker_form(rules).terms, percent=format_number(rules.commission))
    return (
        tr("{terms}, paid later", terms=terms)
        if rules.commission_marked and rules.commission_taken
        else terms
    )


def short_pay_remark(rules: Rules, commission: int) -> str:
    """The dealer's words when Banker wins less than even money."""
    remark = tr(_banker_form(rules).remark, amount=rules.money(commission))
    return tr("{terms}, paid later", terms=remark) if rules.commission_marked and commission else remark


def limits_text(limits: Limits, rules: Rules) -> str:
    """A long currency is written once."""
    least, most = map(rules.money, limits)
    if limits[1] == NO_MAXIMUM:
        return tr("{least} and up", least=least)
    return f"{least} – {most if len(rules.currency) == 1 else most.removeprefix(rules.currency).lstrip()}"

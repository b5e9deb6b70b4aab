"""Every pick and every staking plan, as a clause with fields that start from a given system."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import Derived
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_text import read_letters, read_numbers, read_patterns, read_whole_numbers
from baccarat_gui.i18n import tr
from baccarat_gui.systems.library import COUNTING, PLAN_NAMES
from baccarat_gui.systems.picks import Count, Echo, Fixed, Patterns, Pick, Road, Streak, Switch, Template
from baccarat_gui.systems.staking import PLANS, Labouchere, Ladder, Percent, Plan, Progression, Step
from baccarat_gui.systems.system import MAX_LOOK_BACK, MAX_TRUE_COUNT
from baccarat_gui.systems.wording import listed, staking_words
from baccarat_gui.ui.lab.sentence import Clause, ClauseChooser, Sentence
from baccarat_gui.ui.widgets.kit import choice, decimal, label, number
from baccarat_gui.ui.widgets.numbers import DecimalNumber

T = TypeVar("T")
_TO_THE_START = -1


def _clause(title: str, text: str, read: Callable[[], T], **fields: QWidget) -> Clause[T]:
    return Clause(title, Sentence(text, fields), read)


def _typed(text: str, name: str) -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setCursorPosition(0)
    # The usual space is so narrow that 1 2 4 reads as 124.
    spaced = field.font()
    spaced.setWordSpacing(6)
    field.setFont(spaced)
    return field


def _either(first: str, second: str, is_first: bool, name: str) -> QComboBox:
    return choice({True: first, False: second}, is_first, name)


def _how_many(count: int) -> QSpinBox:
    return number(1, MAX_LOOK_BACK, count, name=tr("How many"))


def _fraction(least: float, most: float, value: Fraction, name: str) -> DecimalNumber:
    field = decimal(least, most, float(value), 1)
    field.setAccessibleName(name)
    return field


def _bet_choice(rules: Rules, chosen: str) -> QComboBox:
    """The table's bets, and those with a published count."""
    bets = (*rules.bets, *(each.bets[0] for each in COUNTING.values()), chosen)
    return choice({bet: bet_name(bet, rules) for bet in bets}, chosen, tr("Bet"))


def _fixed(pick: Fixed, rules: Rules) -> Clause[Pick]:
    bet = _bet_choice(rules, pick.bet)
    return _clause(
        tr("Always the same"), tr("Bet on {bet} every hand."), lambda: Fixed(bet.currentData()), bet=bet
    )


def _switch(pick: Switch, _: Rules) -> Clause[Pick]:
    hand, count = (
        choice({side.value: side.label for side in HANDS}, pick.first.value, tr("Bet")),
        _how_many(pick.after),
    )
    text = tr("Start on {hand} and switch sides when your losing streak reaches {count}")
    return _clause(
        tr("Switch after losses"),
        text,
        lambda: Switch(Side(hand.currentData()), count.value()),
        hand=hand,
        count=count,
    )


def _way(follows: bool) -> QComboBox:
    return _either(tr("Bet with"), tr("Bet against"), follows, tr("Which side"))


def _echo(pick: Echo, _: Rules) -> Clause[Pick]:
    way, count = _way(pick.same), _how_many(pick.back)
    text = tr(
        "{way} the winner of an earlier hand.\n"
        "Count back {count} to find it, where 1 is the last hand. Ties do not count."
    )
    return _clause(
        tr("An earlier winner"), text, lambda: Echo(count.value(), way.currentData()), way=way, count=count
    )


def _streak(pick: Streak, _: Rules) -> Clause[Pick]:
    way, count = _way(pick.follows), _how_many(pick.length)
    text = tr("{way} a streak of {count} or more. If there is none, do not bet.")
    return _clause(
        tr("A streak"), text, lambda: Streak(count.value(), way.currentData()), way=way, count=count
    )


def _template(pick: Template, _: Rules) -> Clause[Pick]:
    letters = _typed(pick.letters, tr("A fixed order"))
    text = tr(
        "Bet in the order {letters}\nP is Player and B is Banker. The order starts again with each shoe."
    )
    return _clause(tr("A fixed order"), text, lambda: Template(read_letters(letters.text())), letters=letters)


def _patterns(pick: Patterns, _: Rules) -> Clause[Pick]:
    answers = (f"{letters} = {side.letter if side else '-'}" for letters, side in pick.answers)
    patterns = _typed(", ".join(answers), tr("Patterns"))
    text = tr(
        "Use the patterns {patterns}\n"
        "PP = B means that after two Player wins, you bet on Banker.\n"
        "The longest pattern that matches is used. If none matches, do not bet."
    )
    return _clause(tr("Patterns"), text, lambda: Patterns(read_patterns(patterns.text())), patterns=patterns)


def _road(pick: Road, _: Rules) -> Clause[Pick]:
    road = choice({each.value: each.label for each in Derived}, pick.road.value, tr("A derived road"))
    red = _either(tr("red"), tr("blue"), pick.red, tr("Colour"))
    text = tr("Bet on the side whose win would add a {colour} mark to the {road}")
    return _clause(
        tr("A derived road"),
        text,
        lambda: Road(Derived(road.currentData()), red.currentData()),
        road=road,
        colour=red,
    )


def _count(pick: Count, rules: Rules) -> Clause[Pick]:
    bet, tags = _bet_choice(rules, pick.bet), _typed(listed(pick.tags, " "), tr("Count values"))
    count = _fraction(-MAX_TRUE_COUNT, MAX_TRUE_COUNT, pick.true_count, tr("True count"))
    return _clause(
        tr("A card count"),
        tr(
            "Bet on {bet} when the true count is {count} or more.\n"
            "The count values, from ace to ten, are {tags}"
        ),
        lambda: Count(bet.currentData(), read_numbers(tags.text()), count.exact),
        bet=bet,
        count=count,
        tags=tags,
    )


def pick_part(pick: Pick, rules: Rules) -> ClauseChooser[Pick]:
    examples: list[tuple[Pick, Callable[..., Clause[Pick]]]] = [
        (Fixed(Side.BANKER.value), _fixed),
        (Switch(Side.BANKER, 2), _switch),
        (Echo(1, same=True), _echo),
        (Streak(3, follows=True), _streak),
        (Template("PBPPBB"), _template),
        (Patterns((("PP", Side.BANKER), ("BPP", Side.PLAYER))), _patterns),
        (Road(Derived.BIG_EYE, red=True), _road),
        (COUNTING["count-7"].pick, _count),
    ]
    clauses = {
        type(example).__name__.lower(): make(pick if type(pick) is type(example) else example, rules)
        for example, make in examples
    }
    return ClauseChooser(tr("What to bet on"), clauses, type(pick).__name__.lower())


def _named(chosen: str) -> Clause[Plan]:
    plan = choice(
        {key: tr(name) for key, name in PLAN_NAMES.items() if key != "labouchere"}, chosen, tr("Plan")
    )
    words = label(wrap=True)
    plan.currentIndexChanged.connect(lambda: words.setText(staking_words(PLANS[plan.currentData()])))
    words.setText(staking_words(PLANS[plan.currentData()]))
    return _clause(
        tr("A well-known plan"), "{plan}{words}", lambda: PLANS[plan.currentData()], plan=plan, words=words
    )


def _progression(given: Progression) -> Clause[Plan]:
    units = _typed(listed(given.units, " "), tr("Bet sizes, in units"))
    on = _either(tr("a win"), tr("a loss"), given.on_wins, tr("Move up after"))
    ways_back = {
        _TO_THE_START: tr("start again"),
        0: tr("repeat the bet"),
        1: tr("move down one step"),
        2: tr("move down two steps"),
    }
    back = choice(ways_back, _TO_THE_START if given.back is None else given.back, tr("Otherwise"))
    end = _either(tr("repeat the bet"), tr("start again"), given.stays_at_end, tr("At the end of the list"))

    def read() -> Ladder:
        steps_back = None if back.currentData() == _TO_THE_START else back.currentData()
        return Progression(
            read_whole_numbers(units.text()), on.currentData(), steps_back, end.currentData()
        ).ladder

    text = tr(
        "Bet {units} units. A 0 is a bet on paper, with no money.\n"
        "Move up the list after {on} and otherwise {back}\n"
        "At the end of the list, {end}"
    )
    return _clause(tr("A list of bet sizes"), text, read, units=units, on=on, back=back, end=end)


def _columns(ladder: Ladder) -> Iterable[str]:
    for place, numbers in enumerate(zip(*ladder.steps, strict=True)):
        yield listed((each + bool(place) for each in numbers), " ")


def _linked(ladder: Ladder) -> Clause[Plan]:
    names = (tr("Bet sizes, in units"), tr("After a win, go to step"), tr("After a loss, go to step"))
    units, wins, losses = fields = list(map(_typed, _columns(ladder), names))

    def read() -> Ladder:
        lists = [read_whole_numbers(field.text()) for field in fields]
        if len(set(map(len, lists))) > 1:
            raise ValueError(tr("The three lists must be the same length, with one number for each step."))
        return Ladder(tuple(Step(stake, win - 1, loss - 1) for stake, win, loss in zip(*lists, strict=True)))

    text = tr(
        "At steps 1, 2, 3 and so on, bet {units} units.\n"
        "After a win at each step, go to step {wins}\n"
        "After a loss at each step, go to step {losses}"
    )
    return _clause(tr("Linked steps"), text, read, units=units, wins=wins, losses=losses)


def _labouchere(plan: Labouchere) -> Clause[Plan]:
    numbers = _typed(listed(plan.numbers, " "), tr("Bet sizes, in units"))
    text = tr(
        "Bet the sum of the first and last numbers in {list}\n"
        "Cross both out after a win. Add the bet to the end after a loss."
    )
    return _clause(
        tr("Labouchere"), text, lambda: Labouchere(read_whole_numbers(numbers.text())), list=numbers
    )


def _percent(plan: Percent) -> Clause[Plan]:
    share = _fraction(0.01, 100, plan.percent, tr("A percentage"))
    text = tr("Bet {share}% of the bankroll, but never less than the table minimum.")
    return _clause(tr("A percentage"), text, lambda: Percent(share.exact), share=share)


def staking_part(plan: Plan) -> ClauseChooser[Plan]:
    ladder = plan if isinstance(plan, Ladder) else Progression((1, 2, 4, 8)).ladder
    # A ladder with steps that nothing leads to is shown as it is, never as the list that was meant.
    progression = None if ladder.unreached else Progression.of(ladder)
    clauses = {
        "list": _progression(progression or Progression(tuple(step.units for step in ladder.steps))),
        "named": _named(next((key for key, each in PLANS.items() if each == plan), "flat")),
        "labouchere": _labouchere(plan if isinstance(plan, Labouchere) else Labouchere()),
        "percent": _percent(plan if isinstance(plan, Percent) else Percent(Fraction(3))),
        "linked": _linked(ladder),
    }
    kinds = {Ladder: "list" if progression else "linked", Labouchere: "labouchere", Percent: "percent"}
    return ClauseChooser(tr("How much to bet"), clauses, kinds.get(type(plan), "named"))

"""The "How much to bet" part of the lab's builder.

Its clauses do not match the plans one for one. The well-known plans share a clause, and a ladder has two:
a plain list of bet sizes, and linked steps for a ladder that no such list describes.
"""

from fractions import Fraction

from baccarat_gui.files.system_text import read_whole_numbers
from baccarat_gui.i18n import tr
from baccarat_gui.systems.library import PLAN_NAMES
from baccarat_gui.systems.staking import (
    PLANS,
    Labouchere,
    Ladder,
    LadderStep,
    PercentPlan,
    Progression,
    StakingPlan,
)
from baccarat_gui.systems.wording import describe_staking, format_numbers
from baccarat_gui.ui.lab.sentence import Clause, ClauseChooser, Sentence, text_box
from baccarat_gui.ui.widgets.controls import drop_down
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.number_fields import decimal_field

# Stands for a `steps_back` of None in a drop-down list.
_BACK_TO_THE_START = -1


def staking_chooser(plan: StakingPlan) -> ClauseChooser[StakingPlan]:
    """Offer every clause. The one that suits `plan` is selected, and starts with its values."""
    # What the clauses start with, unless `plan` replaces it.
    progression = Progression((1, 2, 4, 8))
    ladder = progression.ladder
    plan_name = "flat"
    labouchere = Labouchere()
    percent = PercentPlan(Fraction(3))

    if isinstance(plan, Ladder):
        ladder = plan
        # A ladder with steps that nothing leads to is shown as it is, never as the list that was meant.
        as_list = None if ladder.unreached_steps else Progression.from_ladder(ladder)
        selected = "list" if as_list else "linked"
        progression = as_list or Progression(tuple(step.units for step in ladder.steps))
    elif isinstance(plan, Labouchere):
        selected = "labouchere"
        labouchere = plan
    elif isinstance(plan, PercentPlan):
        selected = "percent"
        percent = plan
    else:
        selected = "named"
        plan_name = next(name for name in PLANS if PLANS[name] == plan)

    clauses = {
        "list": _list_clause(progression),
        "named": _named_plan_clause(plan_name),
        "labouchere": _labouchere_clause(labouchere),
        "percent": _percent_clause(percent),
        "linked": _linked_steps_clause(ladder),
    }
    return ClauseChooser(tr("How much to bet"), clauses, selected)


def _list_clause(progression: Progression) -> Clause[StakingPlan]:
    """Show a ladder as a list of bet sizes, with choices for how to move along the list."""
    units = text_box(format_numbers(progression.units, " "), tr("Bet sizes, in units"))
    on_wins = drop_down({True: tr("a win"), False: tr("a loss")}, progression.on_wins, tr("Move up after"))
    steps_back = drop_down(
        {
            _BACK_TO_THE_START: tr("start again"),
            0: tr("repeat the bet"),
            1: tr("move down one step"),
            2: tr("move down two steps"),
        },
        _BACK_TO_THE_START if progression.steps_back is None else progression.steps_back,
        tr("Otherwise"),
    )
    stays_at_end = drop_down(
        {True: tr("repeat the bet"), False: tr("start again")},
        progression.stays_at_end,
        tr("At the end of the list"),
    )

    def read() -> Ladder:
        back = steps_back.currentData()
        return Progression(
            units=read_whole_numbers(units.text()),
            on_wins=on_wins.currentData(),
            steps_back=None if back == _BACK_TO_THE_START else back,
            stays_at_end=stays_at_end.currentData(),
        ).ladder

    text = tr(
        "Bet {units} units. A 0 is a bet on paper, with no money.\n"
        "Move up the list after {on} and otherwise {back}\n"
        "At the end of the list, {end}"
    )
    sentence = Sentence(text, {"units": units, "on": on_wins, "back": steps_back, "end": stays_at_end})
    return Clause(tr("A list of bet sizes"), sentence, read)


def _named_plan_clause(selected: str) -> Clause[StakingPlan]:
    """Offer the well-known plans, with a description of the selected one."""
    # Labouchere has a clause of its own, in which its list can be changed.
    titles = {name: tr(title) for name, title in PLAN_NAMES.items() if name != "labouchere"}
    plans = drop_down(titles, selected, tr("Plan"))
    description = label(wrap=True)

    def read() -> StakingPlan:
        return PLANS[plans.currentData()]

    def show_description() -> None:
        description.setText(describe_staking(read()))

    plans.currentIndexChanged.connect(show_description)
    show_description()
    sentence = Sentence("{plan}{words}", {"plan": plans, "words": description})
    return Clause(tr("A well-known plan"), sentence, read)


def _labouchere_clause(plan: Labouchere) -> Clause[StakingPlan]:
    numbers = text_box(format_numbers(plan.numbers, " "), tr("Bet sizes, in units"))

    def read() -> Labouchere:
        return Labouchere(read_whole_numbers(numbers.text()))

    text = tr(
        "Bet the sum of the first and last numbers in {list}\n"
        "Cross both out after a win. Add the bet to the end after a loss."
    )
    return Clause(tr("Labouchere"), Sentence(text, {"list": numbers}), read)


def _percent_clause(plan: PercentPlan) -> Clause[StakingPlan]:
    percent = decimal_field(0.01, 100, float(plan.percent), step=1)
    percent.setAccessibleName(tr("A percentage"))

    def read() -> PercentPlan:
        return PercentPlan(percent.exact)

    text = tr("Bet {share}% of the bankroll, but never less than the table minimum.")
    return Clause(tr("A percentage"), Sentence(text, {"share": percent}), read)


def _linked_steps_clause(ladder: Ladder) -> Clause[StakingPlan]:
    """Show a ladder as three lists, each with one number for every step. People number the steps from 1."""
    units_text = format_numbers((step.units for step in ladder.steps), " ")
    wins_text = format_numbers((step.on_win + 1 for step in ladder.steps), " ")
    losses_text = format_numbers((step.on_loss + 1 for step in ladder.steps), " ")
    units_box = text_box(units_text, tr("Bet sizes, in units"))
    wins_box = text_box(wins_text, tr("After a win, go to step"))
    losses_box = text_box(losses_text, tr("After a loss, go to step"))

    def read() -> Ladder:
        sizes = read_whole_numbers(units_box.text())
        after_wins = read_whole_numbers(wins_box.text())
        after_losses = read_whole_numbers(losses_box.text())
        if not len(sizes) == len(after_wins) == len(after_losses):
            raise ValueError(tr("The three lists must be the same length, with one number for each step."))
        rows = zip(sizes, after_wins, after_losses, strict=True)
        return Ladder(tuple(LadderStep(units, on_win - 1, on_loss - 1) for units, on_win, on_loss in rows))

    text = tr(
        "At steps 1, 2, 3 and so on, bet {units} units.\n"
        "After a win at each step, go to step {wins}\n"
        "After a loss at each step, go to step {losses}"
    )
    sentence = Sentence(text, {"units": units_box, "wins": wins_box, "losses": losses_box})
    return Clause(tr("Linked steps"), sentence, read)

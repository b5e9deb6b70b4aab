"""Describes a betting system and its staking plan in sentences. Each pick describes itself."""

from collections.abc import Iterable
from fractions import Fraction

from baccarat_gui.core.money import format_number
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.systems.staking import (
    Labouchere,
    Ladder,
    NamedPlan,
    Oscar,
    PercentPlan,
    Progression,
    StakingPlan,
)
from baccarat_gui.systems.system import System

_NAMED_PLAN_WORDS = {
    "flat": translatable("Always bet one unit."),
    "martingale": translatable("Double the bet after a loss. Go back to one unit after a win."),
    "paroli": translatable("Double the bet after a win. Go back to one unit after a loss or three wins."),
    "dalembert": translatable(
        "Bet one unit more after a loss and one less after a win, but always at least one."
    ),
    "fibonacci": translatable(
        "Bet 1, 1, 2, 3, 5 and so on, moving up one step after a loss and down two after a win."
    ),
    "1-3-2-6": translatable(
        "Bet 1, 3, 2, 6, moving up after each win. Start again after a loss or four wins."
    ),
}
# A progression moves up after one result. These say what it does after the other. The key is its
# `steps_back`, and None means that it starts again.
_AFTER_A_WIN = {
    None: translatable("Start again after a win."),
    0: translatable("Repeat the bet after a win."),
    1: translatable("Move down one step after a win."),
    2: translatable("Move down two steps after a win."),
}
_AFTER_A_LOSS = {
    None: translatable("Start again after a loss."),
    0: translatable("Repeat the bet after a loss."),
    1: translatable("Move down one step after a loss."),
    2: translatable("Move down two steps after a loss."),
}


def format_numbers(numbers: Iterable[Fraction | int], separator: str = ", ") -> str:
    """Write numbers as a list, such as "1, 2.5, -4"."""
    return separator.join(format_number(Fraction(number)) for number in numbers)


def describe_system(system: System, rules: Rules) -> str:
    """Say what the system bets on, how much it bets, and when it stops."""
    sentences = [system.pick.describe(rules), describe_staking(system.staking)]
    win = rules.money(system.stop_win)
    loss = rules.money(system.stop_loss)
    if system.stop_win and system.stop_loss:
        sentences.append(tr("Stop when you are {win} ahead or {loss} behind.", win=win, loss=loss))
    elif system.stop_win:
        sentences.append(tr("Stop when you are {amount} ahead.", amount=win))
    elif system.stop_loss:
        sentences.append(tr("Stop when you are {amount} behind.", amount=loss))
    return " ".join(sentences)


def describe_staking(staking: StakingPlan) -> str:
    """Say how much a plan bets."""
    match staking:
        case NamedPlan(name):
            return tr(_NAMED_PLAN_WORDS[name])
        case Oscar():
            return tr(
                "Bet one unit more after a win, but no more than you need to get one unit ahead. Then "
                "start again."
            )
        case PercentPlan(percent):
            return tr("Bet {share}% of the bankroll.", share=format_number(percent))
        case Labouchere(numbers):
            return tr(
                "Bet the sum of the first and last numbers in {list}. Cross both out after a win. "
                "Add the bet to the end after a loss.",
                list=format_numbers(numbers),
            )
        case Ladder():
            return _describe_ladder(staking)


def _describe_ladder(ladder: Ladder) -> str:
    """Describe a ladder as a plain list of bet sizes, if it is one."""
    if len(ladder.steps) == 1:
        only_size = ladder.steps[0].units
        if only_size == 1:
            return tr(_NAMED_PLAN_WORDS["flat"])
        return tr_plural("Always bet {count} unit.", "Always bet {count} units.", only_size)
    units = format_numbers(step.units for step in ladder.steps)
    progression = Progression.from_ladder(ladder)
    if progression is None:
        return tr(
            "Bet {units}. Each step says which step comes next after a win and after a loss.", units=units
        )
    if progression.on_wins:
        sentences = [
            tr("Bet {units}, moving up after each win.", units=units),
            tr(_AFTER_A_LOSS[progression.steps_back]),
        ]
    else:
        sentences = [
            tr("Bet {units}, moving up after each loss.", units=units),
            tr(_AFTER_A_WIN[progression.steps_back]),
        ]
    if progression.stays_at_end:
        sentences.append(tr("At the end of the list, stay on the last bet."))
    return " ".join(sentences)

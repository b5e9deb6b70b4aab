"""A system in words."""

from collections.abc import Iterable
from fractions import Fraction

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import format_number
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.systems.picks import Count, Echo, Fixed, Patterns, Pick, Road, Streak, Switch, Template
from baccarat_gui.systems.staking import Labouchere, Ladder, NamedPlan, Oscar, Percent, Plan, Progression
from baccarat_gui.systems.system import System

_NAMED = {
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
# What a progression does on the result that does not move it up, by the steps that it goes back.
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
_PATTERNS_TOLD = 3


def listed(numbers: Iterable[Fraction | int], joint: str = ", ") -> str:
    return joint.join(format_number(Fraction(each)) for each in numbers)


def describe(system: System, rules: Rules) -> str:
    sentences = [pick_words(system.pick, rules), staking_words(system.staking)]
    win, loss = rules.money(system.stop_win), rules.money(system.stop_loss)
    if system.stop_win and system.stop_loss:
        sentences.append(tr("Stop when you are {win} ahead or {loss} behind.", win=win, loss=loss))
    elif system.stop_win:
        sentences.append(tr("Stop when you are {amount} ahead.", amount=win))
    elif system.stop_loss:
        sentences.append(tr("Stop when you are {amount} behind.", amount=loss))
    return " ".join(sentences)


def pick_words(pick: Pick, rules: Rules) -> str:
    match pick:
        case Fixed(bet):
            return tr("Bet on {bet}.", bet=bet_name(bet, rules))
        case Switch(first, after):
            return tr_plural(
                "Start on {hand}, and switch sides after {count} loss.",
                "Start on {hand}, and switch sides after {count} losses in a row.",
                after,
                hand=first.label,
            )
        case Echo(1, True) | Streak(1, True):
            return tr("Bet on the side that won last.")
        case Echo(1, False) | Streak(1, False):
            return tr("Bet against the side that won last.")
        case Echo(back, True):
            return tr_plural(
                "Bet on the side that won {count} hand ago, not counting ties.",
                "Bet on the side that won {count} hands ago, not counting ties.",
                back,
            )
        case Echo(back, False):
            return tr_plural(
                "Bet against the side that won {count} hand ago, not counting ties.",
                "Bet against the side that won {count} hands ago, not counting ties.",
                back,
            )
        case Streak(length, True):
            return tr("Bet on a side that has won {count} or more in a row.", count=length)
        case Streak(length, False):
            return tr("Bet against a side that has won {count} or more in a row.", count=length)
        case Template(letters):
            return tr("Bet in the order {letters}, where P is Player and B is Banker.", letters=letters)
        case Patterns(answers) if len(answers) > _PATTERNS_TOLD:
            return tr_plural(
                "Choose the bet from a list of {count} pattern.",
                "Choose the bet from a list of {count} patterns.",
                len(answers),
            )
        case Patterns(answers):
            return " ".join(
                tr("After {letters}, bet on {bet}.", letters=letters, bet=side.label)
                if side
                else tr("After {letters}, do not bet.", letters=letters)
                for letters, side in answers
            )
        case Road(road, True):
            return tr("Bet on the side whose win would add a red mark to the {road}.", road=road.label)
        case Road(road, False):
            return tr("Bet on the side whose win would add a blue mark to the {road}.", road=road.label)
        case Count(bet, _, true_count):
            values = {"bet": bet_name(bet, rules), "count": format_number(true_count)}
            return tr("Bet on {bet} when the true count is {count} or more.", **values)
    raise TypeError(pick)


def staking_words(staking: Plan) -> str:
    match staking:
        case NamedPlan(name):
            return tr(_NAMED[name])
        case Oscar():
            return tr(
                "Bet one unit more after a win, but no more than you need to get one unit ahead. Then "
                "start again."
            )
        case Percent(percent):
            return tr("Bet {share}% of the bankroll.", share=format_number(percent))
        case Labouchere(numbers):
            return tr(
                "Bet the sum of the first and last numbers in {list}. Cross both out after a win. "
                "Add the bet to the end after a loss.",
                list=listed(numbers),
            )
        case Ladder():
            return _ladder_words(staking)


def _ladder_words(ladder: Ladder) -> str:
    units = listed(step.units for step in ladder.steps)
    if len(ladder.steps) == 1:
        return (
            tr(_NAMED["flat"])
            if units == "1"
            else tr_plural("Always bet {count} unit.", "Always bet {count} units.", ladder.steps[0].units)
        )
    if (progression := Progression.of(ladder)) is None:
        return tr(
            "Bet {units}. Each step says which step comes next after a win and after a loss.", units=units
        )
    if progression.on_wins:
        sentences = [
            tr("Bet {units}, moving up after each win.", units=units),
            tr(_AFTER_A_LOSS[progression.back]),
        ]
    else:
        sentences = [
            tr("Bet {units}, moving up after each loss.", units=units),
            tr(_AFTER_A_WIN[progression.back]),
        ]
    if progression.stays_at_end:
        sentences.append(tr("At the end of the list, stay on the last bet."))
    return " ".join(sentences)

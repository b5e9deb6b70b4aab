"""A system in words."""

from collections.abc import Iterable
from fractions import Fraction

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import format_number
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.systems.picks import Count, Echo, Fixed, Patterns, Pick, Road, Streak, Switch, Template
from baccarat_gui.systems.staking import Labouchere, Ladder, Named, Oscar, Percent, Plan, Progression
from baccarat_gui.systems.system import System

_NAMED = {
    "flat": translatable("Always one unit."),
    "martingale": translatable("Double after a loss; back to one unit after a win."),
    "paroli": translatable("Double after a win; back to one unit after a loss or the third win."),
    "dalembert": translatable("One unit more after a loss, one less after a win, never under one."),
    "fibonacci": translatable("Along 1, 1, 2, 3, 5…: one step on after a loss, two back after a win."),
    "1-3-2-6": translatable("Along 1, 3, 2, 6 on wins; back to the start after a loss or the fourth win."),
}
_PATTERNS_TOLD = 3


def listed(numbers: Iterable[Fraction | int], joint: str = ", ") -> str:
    return joint.join(format_number(Fraction(each)) for each in numbers)


def describe(system: System, rules: Rules) -> str:
    sentences = [pick_words(system.pick, rules), staking_words(system.staking)]
    win, loss = rules.money(system.stop_win), rules.money(system.stop_loss)
    if system.stop_win and system.stop_loss:
        sentences.append(tr("Stop {win} ahead or {loss} behind.", win=win, loss=loss))
    elif system.stop_win:
        sentences.append(tr("Stop {amount} ahead.", amount=win))
    elif system.stop_loss:
        sentences.append(tr("Stop {amount} behind.", amount=loss))
    return " ".join(sentences)


def pick_words(pick: Pick, rules: Rules) -> str:
    match pick:
        case Fixed(bet):
            return tr("Back {bet}.", bet=bet_name(bet, rules))
        case Switch(first, after):
            return tr("Back {hand}, changing hands at {count} lost in a row.", hand=first.label, count=after)
        case Echo(1, True) | Streak(1, True):
            return tr("Follow the last winner.")
        case Echo(1, False) | Streak(1, False):
            return tr("Oppose the last winner.")
        case Echo(back, True):
            return tr("Follow the winner of {count} decisions ago.", count=back)
        case Echo(back, False):
            return tr("Oppose the winner of {count} decisions ago.", count=back)
        case Streak(length, True):
            return tr("Follow a streak of {count} or more.", count=length)
        case Streak(length, False):
            return tr("Oppose a streak of {count} or more.", count=length)
        case Template(letters):
            return tr("Back {letters} in turn.", letters=letters)
        case Patterns(answers) if len(answers) > _PATTERNS_TOLD:
            return tr("Answer {count} patterns.", count=len(answers))
        case Patterns(answers):
            return " ".join(
                tr("After {letters}, back {bet}.", letters=letters, bet=side.label)
                if side
                else tr("After {letters}, wait.", letters=letters)
                for letters, side in answers
            )
        case Road(road, True):
            return tr("{road}: back the hand that would mark it red.", road=road.label)
        case Road(road, False):
            return tr("{road}: back the hand that would mark it blue.", road=road.label)
        case Count(bet, _, true_count):
            values = {"bet": bet_name(bet, rules), "count": format_number(true_count)}
            return tr("Back {bet} at a true count of {count} or more.", **values)
    raise TypeError(pick)


def staking_words(staking: Plan) -> str:
    match staking:
        case Named(name):
            return tr(_NAMED[name])
        case Oscar():
            return tr("One unit more after a win, but never more than would put the series one unit ahead.")
        case Percent(percent):
            return tr("Stake {share}% of the bankroll.", share=format_number(percent))
        case Labouchere(numbers):
            return tr(
                "From the list {list}, stake first plus last. A win strikes both; a loss adds it.",
                list=listed(numbers),
            )
        case Ladder():
            return _ladder_words(staking)


def _ladder_words(ladder: Ladder) -> str:
    units = listed(step.units for step in ladder.steps)
    if len(ladder.steps) == 1:
        return tr(_NAMED["flat"]) if units == "1" else tr("Always {units} units.", units=units)
    if (progression := Progression.of(ladder)) is None:
        return tr("Stake {units}, in steps linked by hand.", units=units)
    on = (
        tr("Along {units} on wins", units=units)
        if progression.on_wins
        else tr("Along {units} on losses", units=units)
    )
    otherwise = {
        None: tr("{along}; otherwise back to the start."),
        0: tr("{along}; otherwise the same again."),
        1: tr("{along}; otherwise one step back."),
        2: tr("{along}; otherwise two steps back."),
    }[progression.back].format(along=on)
    return f"{otherwise} {tr('Stay on the last.')}" if progression.stays_at_end else otherwise

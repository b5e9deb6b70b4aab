"""`baccarat-cli last-hand` finds the best bet for a tournament's last hand, once everyone else has bet.

An opponent at a real event may bet any amount, and a Banker win pays 0.95 of it. To keep that a whole
number, every amount here is held in hundredths of a chip until it is printed.
"""

import argparse
import json
from fractions import Fraction
from typing import NamedTuple

from baccarat_gui.cli.arguments import CommandLineParser
from baccarat_gui.cli.typed_bets import quoted, read_chips, read_side, split_list
from baccarat_gui.core.outcome import Side

_HUNDREDTHS_PER_CHIP = 100
_MAX_OPPONENTS = 50


class _Opponent(NamedTuple):
    stack: int
    side: Side
    stake: int


def add_arguments(parser: CommandLineParser) -> None:
    parser.add_argument("--stack", required=True, metavar="N", help="how many chips you have")
    parser.add_argument(
        "--rivals",
        required=True,
        metavar="LIST",
        help='your opponents, each as chips:side:bet, such as "5100:banker:1000,3900:player:3900"',
    )
    parser.add_argument(
        "--advance", type=int, default=2, metavar="N", help="how many players advance (default: 2)"
    )
    parser.add_argument("--minimum", default="100", metavar="N", help="the minimum bet (default: 100)")
    parser.add_argument("--maximum", metavar="N", help="the maximum bet (default: none)")
    parser.add_argument(
        "--step", default="20", metavar="N", help="every bet must be a multiple of this (default: 20)"
    )


def run(options: argparse.Namespace) -> None:
    """Print the best bet, its chance of advancing, and what each result would then mean."""
    from baccarat_gui.tournament.bet import TournamentBet
    from baccarat_gui.tournament.evaluator.last_hand import (
        best_bet,
        chance_to_advance,
        share_of_a_place,
        view_of_last_seat,
    )
    from baccarat_gui.tournament.format import TournamentFormat

    stack = _read_hundredths(options.stack, "--stack")
    minimum = _read_hundredths(options.minimum, "--minimum")
    step = _read_hundredths(options.step, "--step")
    maximum = _read_hundredths(options.maximum, "--maximum") if options.maximum else 0
    opponents = _read_opponents(options.rivals)
    places = options.advance
    if places < 1:
        raise ValueError("--advance must be at least 1")
    if not _limits_are_possible(minimum, maximum, step):
        raise ValueError(
            "--minimum and --maximum must be multiples of --step, with the minimum above 0 and no more "
            "than the maximum"
        )
    if stack < minimum:
        raise ValueError("--stack is less than the minimum bet, so you are already out")

    stacks_and_bets = [
        (opponent.stack, TournamentBet(opponent.side, opponent.stake)) for opponent in opponents
    ]
    view = view_of_last_seat(
        TournamentFormat(min_bet=minimum, max_bet=maximum, bet_step=step), places, stack, stacks_and_bets
    )
    best = best_bet(view)
    best_chance = float(chance_to_advance(view, best))
    stake_in_chips = best.stake // _HUNDREDTHS_PER_CHIP
    if options.json:
        print(json.dumps({"chance": best_chance, "bet": best.side.value, "stake": stake_in_chips}))
        return
    print(f"Bet {stake_in_chips:,} on {best.side.label}. Your chance of advancing is {best_chance:.2%}.")
    result_by_winner = {result.winner: result for result in view.format.results}
    for winner in Side:
        place_share = share_of_a_place(view, best, result_by_winner[winner])
        print(f"If {winner.label} wins, {_outcome_words(place_share)}.")


def _limits_are_possible(minimum: int, maximum: int, step: int) -> bool:
    """Return whether the limits make sense together. A maximum of 0 means that there is none."""
    if minimum == 0 or step == 0:
        return False
    if minimum % step != 0 or maximum % step != 0:
        return False
    return maximum == 0 or maximum >= minimum


def _outcome_words(place_share: Fraction) -> str:
    if place_share == 1:
        return "you advance"
    if place_share == 0:
        return "you are out"
    return f"you finish level at the cutoff, which counts as a {place_share} chance of advancing"


def _read_hundredths(text: str, description: str) -> int:
    """Read a whole number of chips, and return it in hundredths. `description` names it in an error."""
    return read_chips(text, description) * _HUNDREDTHS_PER_CHIP


def _read_opponents(text: str) -> list[_Opponent]:
    """Read the value of --rivals, in which commas or semicolons separate the opponents."""
    entries = split_list(text)
    if len(entries) > _MAX_OPPONENTS:
        raise ValueError(f"give at most {_MAX_OPPONENTS} opponents")
    return [_read_opponent(number, entry) for number, entry in enumerate(entries, 1)]


def _read_opponent(number: int, text: str) -> _Opponent:
    """Read one opponent's chips:side:bet. `number` says which opponent it is in an error."""
    parts = text.split(":")
    if len(parts) != 3:
        raise ValueError(
            f"opponent {number} is {quoted(text)}: "
            "write chips:side:bet, such as 5100:banker:1000, with no commas in the numbers"
        )
    stack_text, side_text, stake_text = parts
    stack = _read_hundredths(stack_text, f"opponent {number}'s stack")
    stake = _read_hundredths(stake_text, f"opponent {number}'s bet size")
    side = read_side(side_text, f"opponent {number} bets on")
    if stake > stack:
        raise ValueError(f"opponent {number} bets more chips than they have")
    return _Opponent(stack, side, stake)

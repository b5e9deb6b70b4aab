"""baccarat-cli last-hand"""

import argparse
import json
import re
import unicodedata

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.core.outcome import Side

_LARGEST = 10**12
# An opponent may bet any amount, so a Banker win is counted in hundredths of a chip.
_PARTS = 100


def add_arguments(parser: Parser) -> None:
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


def _chips(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,13}", text := text.strip()) or int(text) > _LARGEST:
        raise ValueError(f"{what} is {text[:40]!r}: give a whole number of chips, with no separators")
    return int(text) * _PARTS


def _rival(number: int, text: str) -> tuple[int, Side, int]:
    if len(parts := text.split(":")) != 3:
        raise ValueError(
            f"opponent {number} is {text.strip()[:40]!r}: "
            "write chips:side:bet, such as 5100:banker:1000, with no commas in the numbers"
        )
    stack = _chips(parts[0], f"opponent {number}'s stack")
    stake = _chips(parts[2], f"opponent {number}'s bet size")
    side = next((side for side in Side if parts[1].strip().lower() in (side.value, side.value[0])), None)
    if side is None:
        raise ValueError(f"opponent {number} bets on {parts[1].strip()[:40]!r}: use player, banker or tie")
    if stake > stack:
        raise ValueError(f"opponent {number} bets more chips than they have")
    return stack, side, stake


def run(options: argparse.Namespace) -> None:
    from baccarat_gui.tournament.format import Bet, Format
    from baccarat_gui.tournament.last_hand import best_bet, chance, share, view_of_last_seat

    stack, least, step = (
        _chips(getattr(options, name), f"--{name}") for name in ("stack", "minimum", "step")
    )
    most = _chips(options.maximum, "--maximum") if options.maximum else 0
    listed = re.split("[,;]", unicodedata.normalize("NFKC", options.rivals).strip().rstrip(",;"))
    if len(listed) > 50:
        raise ValueError("give at most 50 opponents")
    rivals = [_rival(number, text) for number, text in enumerate(listed, 1)]
    if options.advance < 1:
        raise ValueError("--advance must be at least 1")
    if not (least and step) or least % step or most % step or 0 < most < least:
        raise ValueError(
            "--minimum and --maximum must be multiples of --step, with the minimum above 0 and no more "
            "than the maximum"
        )
    if stack < least:
        raise ValueError("--stack is less than the minimum bet, so you are already out")
    format = Format(least=least, most=most, step=step)
    sight = view_of_last_seat(
        format, options.advance, stack, [(each, Bet(side, stake)) for each, side, stake in rivals]
    )
    best = best_bet(sight)
    found, stake = float(chance(sight, best)), best.stake // _PARTS
    if options.json:
        print(json.dumps({"chance": found, "bet": best.side.value, "stake": stake}))
        return
    print(f"Bet {stake:,} on {best.side.label}. Your chance of advancing is {found:.2%}.")
    for winner in Side:
        part = share(sight, best, winner)
        if part == 1:
            outcome = "you advance"
        elif part:
            outcome = f"you finish level at the cutoff, which counts as a {part} chance of advancing"
        else:
            outcome = "you are out"
        print(f"If {winner.label} wins, {outcome}.")

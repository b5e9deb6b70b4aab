"""baccarat-cli last-hand"""

import argparse
import json
import re
import unicodedata

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.core.outcome import Side

_LARGEST = 10**12
# Any rival's stake is taken, so a Banker win is reckoned in hundredths of a chip.
_PARTS = 100


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--stack", required=True, metavar="N", help="your chips")
    parser.add_argument(
        "--rivals",
        required=True,
        metavar="LIST",
        help='each as stack:bet:stake: "5100:banker:1000,3900:player:3900"',
    )
    parser.add_argument("--advance", type=int, default=2, metavar="N", help="how many go on (default 2)")
    parser.add_argument("--minimum", default="100", metavar="N", help="the least stake (default 100)")
    parser.add_argument("--maximum", metavar="N", help="the largest stake (default none)")
    parser.add_argument("--step", default="20", metavar="N", help="stakes go in steps of this (default 20)")


def _chips(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,13}", text := text.strip()) or int(text) > _LARGEST:
        raise ValueError(f"{what} is {text[:40]!r}: give a whole number of chips, with no separators")
    return int(text) * _PARTS


def _rival(number: int, text: str) -> tuple[int, Side, int]:
    if len(parts := text.split(":")) != 3:
        raise ValueError(
            f"rival {number} is {text.strip()[:40]!r}: write stack:bet:stake, with no comma in a number"
        )
    stack, stake = _chips(parts[0], f"rival {number}'s stack"), _chips(parts[2], f"rival {number}'s stake")
    side = next((side for side in Side if parts[1].strip().lower() in (side.value, side.value[0])), None)
    if side is None:
        raise ValueError(f"rival {number} bets on {parts[1].strip()[:40]!r}: use player, banker or tie")
    if stake > stack:
        raise ValueError(f"rival {number} stakes more than its stack")
    return stack, side, stake


def run(options: argparse.Namespace) -> None:
    from baccarat_gui.tournament.format import Bet, Format
    from baccarat_gui.tournament.last_hand import best_bet, chance, ending, share

    stack, least, step = (
        _chips(getattr(options, name), f"--{name}") for name in ("stack", "minimum", "step")
    )
    most = _chips(options.maximum, "--maximum") if options.maximum else 0
    listed = re.split("[,;]", unicodedata.normalize("NFKC", options.rivals).strip().rstrip(",;"))
    if len(listed) > 50:
        raise ValueError("give at most 50 rivals")
    rivals = [_rival(number, text) for number, text in enumerate(listed, 1)]
    if options.advance < 1:
        raise ValueError("--advance must be at least 1")
    if not (least and step) or least % step or most % step or 0 < most < least:
        raise ValueError("the minimum and maximum must be whole steps, in that order")
    if stack < least:
        raise ValueError("that stack is under the minimum, so the seat is out")
    format = Format(least=least, most=most, step=step)
    sight = ending(format, options.advance, stack, [(each, Bet(side, stake)) for each, side, stake in rivals])
    best = best_bet(sight)
    found, stake = float(chance(sight, best)), best.stake // _PARTS
    if options.json:
        print(json.dumps({"chance": found, "bet": best.side.value, "stake": stake}))
        return
    print(f"Bet {stake:,} on {best.side.label}: {found:.2%} to go on")
    for winner in Side:
        part = share(sight, best, winner)
        level = f"level, {part} of a place" if part else "you are out"
        print(f"{winner.label}: {'you go on' if part == 1 else level}")

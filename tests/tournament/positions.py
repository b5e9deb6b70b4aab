"""Random formats and positions for checking the evaluator's exact answers."""

import json
from fractions import Fraction

from baccarat_gui.core import BankerRule, Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.stage_state import SeatView
from tests.support import ROOT

# Endings with answers that were worked out by another program, which tried every bet.
ENDINGS = json.loads((ROOT / "tests/data/endings.json").read_text(encoding="utf-8"))


def random_format(rng, tie_beside=False):
    """Return a format whose minimum is a few steps, so that a stack of a few dozen steps is a real one."""
    step = rng.choice((1, 1, 5, 20, 25))
    minimum = step * rng.choice((1, 1, 2, 5))
    format = TournamentFormat(
        banker=rng.choice(list(BankerRule)),
        commission=Fraction(rng.choice(("5", "5", "0", "2.75", "3.33", "25"))),
        tie_pays=rng.choice((7, 8, 9)),
        min_bet=minimum,
        max_bet=rng.choice((0, 0, minimum + step * rng.randint(1, 12))),
        bet_step=step,
        tie_beside=tie_beside,
    )
    assert not format.problems()
    return format


def random_stacks(rng, format, seats, most_steps):
    """Return stacks that are often level or nearly so, and often not multiples of the step."""
    grain = rng.choice((1, format.bet_step))
    stacks = []
    for _ in range(seats):
        if stacks and rng.random() < 0.3:
            stack = rng.choice(stacks) + grain * rng.choice((0, 0, -1, 1, 2))
        else:
            stack = rng.randint(format.min_bet, most_steps * format.bet_step) // grain * grain
        stacks.append(max(stack, format.min_bet))
    return tuple(stacks)


def random_bet(rng, format, stack):
    def stake(chips):
        stakes = range(format.min_bet, format.max_stake(chips) + 1, format.bet_step)
        return rng.choice((stakes[0], stakes[-1], rng.choice(stakes), rng.choice(stakes)))

    bet = TournamentBet(rng.choice((Side.PLAYER, Side.BANKER) * 2 + (Side.TIE,)), stake(stack))
    has_room_for_a_tie = bet.side is not Side.TIE and stack - bet.stake >= format.min_bet
    if format.tie_beside and has_room_for_a_tie and rng.random() < 0.5:
        return bet._replace(tie_beside=stake(stack - bet.stake))
    return bet


def heads_up_view(format, hands_left, stacks, first_bet=None):
    """Return the view of the first seat, or of the second if `first_bet` is down."""
    return SeatView(
        format=format,
        places=1,
        hands_left=hands_left,
        viewer=0 if first_bet is None else 1,
        stacks=tuple(stacks),
        bets=(first_bet, None),
        hidden=(False, False),
        secrets_left=(0, 0),
    )

"""Last hands in which the choice matters, with the person last to bet."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.tournament import last_hand
from baccarat_gui.tournament.coach import BestBetKind, kind_of_best_bet
from baccarat_gui.tournament.format import SEATS, Bet, Format
from baccarat_gui.tournament.table import Sight, Table
from baccarat_gui.training.coaching import Answer, next_topic

DRILL = "last-hand"
KINDS = (BestBetKind.COVER, BestBetKind.LOW, BestBetKind.BANKER, BestBetKind.PLAYER, BestBetKind.TIE)
ME = SEATS - 1
_FORMAT = Format(secrets=0)
_CLOSE = 0.02


def _any_ending(rng: Random) -> Table:
    playing = (*sorted(rng.sample(range(ME), rng.randint(2, ME))), ME)
    usual = rng.randint(60, 160)
    stacks = tuple(
        round(usual * rng.lognormvariate(0, 0.4)) * 100 * (seat in playing) for seat in range(SEATS)
    )
    table = replace(
        Table.new(_FORMAT, rng.choice((1, 2, 2)), 0),
        hands_left=1,
        hand=_FORMAT.hands,
        playing=playing,
        stacks=stacks,
        merits=tuple((_FORMAT.hands - 1, stack) for stack in stacks),
    )
    for seat in playing[:-1]:
        share = rng.choice((0, 1, 0.5, rng.random(), rng.random() / 2))
        stake = max(_FORMAT.least, int(stacks[seat] * share) // 100 * 100)
        table = table.with_bet(Bet(rng.choices(tuple(Side), (9, 10, 1))[0], stake))
    return table


def choice_matters(sight: Sight, best: Bet) -> bool:
    """Whether most of the bets that need no thought, the least or all on either hand, do worse."""
    stakes, enough = (
        (sight.format.least, sight.format.all_in(sight.stack)),
        last_hand.chance(sight, best) - _CLOSE,
    )
    good = sum(last_hand.chance(sight, Bet(side, stake)) >= enough for side in HANDS for stake in stakes)
    return good <= 1 + (best.stake == sight.format.least)


def puzzle(answers: Sequence[Answer], rng: Random) -> tuple[Table, str]:
    """One of a kind that leans towards those missed, and that kind."""
    kind = next_topic(dict.fromkeys(KINDS, 1), answers, rng)
    while True:
        sight = (table := _any_ending(rng)).sight(ME)
        if kind_of_best_bet(sight, best := last_hand.best_bet(sight)) == kind and choice_matters(sight, best):
            return table, str(kind)

"""The chance of going on with a bet, from playing the rest of the table many times over."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from baccarat_gui.tournament.format import SIDES, Bet, chances
from baccarat_gui.tournament.habits import ImaginedBets, ImaginedTables, TableArray, casual_bets, solid_bets
from baccarat_gui.tournament.table import Sight


def as_imagined_bets(*bets: Bet) -> ImaginedBets:
    """One bet to a row."""
    return ImaginedBets(
        np.array([[SIDES.index(bet.side)] for bet in bets]), np.array([[float(bet.stake)] for bet in bets])
    )


def imagine_tables(sight: Sight, rng: Generator, tables: int) -> ImaginedTables:
    stacks = [np.full((1, tables), float(stack)) for stack in sight.stacks]
    return ImaginedTables(sight.format, sight.places, sight.hands_left, stacks, rng, tables)


def forecast(sight: Sight, bets: Sequence[Bet], rng: Generator, tables: int) -> list[float]:
    """For each of `bets`, which are all secret or all open, on the same imagined cards.

    Careful seats, and this one after this hand, bet as a sound rival does, and the rest as casual ones.
    """
    at, seats = imagine_tables(sight, rng, tables), range(len(sight.stacks))
    likely = np.array([float(each) for each in chances().values()])
    given = {seat: as_imagined_bets(bet) for seat, bet in enumerate(sight.bets) if bet} | {
        sight.me: as_imagined_bets(*bets)
    }
    careful = [seat == sight.me or sight.careful[seat] for seat in seats]
    secrets = [left - (seat == sight.me and bets[0].secret) for seat, left in enumerate(sight.secrets)]
    for hand in range(sight.hands_left):
        placed: dict[int, ImaginedBets] = {}
        seen: list[ImaginedBets | None] = [None for _ in seats]
        for seat in ((hand + step) % len(seats) for step in seats):
            if not hand and seat in given:
                placed[seat], secret = given[seat], seat == sight.me and bets[0].secret
            else:
                placed[seat] = solid_bets(at, seat, seen) if careful[seat] else casual_bets(at, seat)
                secret = (careful[seat] and secrets[seat] >= at.hands_left) or (
                    not hand and sight.hidden[seat]
                )
            seen[seat] = None if secret else placed[seat]
        # This hand's three results are each played out, and weighed afterwards.
        result = rng.choice(3, tables, p=likely) if hand else np.arange(3)[:, None, None]
        stacks = [stack + placed[seat].gains(result) for seat, stack in enumerate(at.stacks)]
        at = at._replace(stacks=stacks, hands_left=at.hands_left - 1)
    found: list[float] = (likely @ _shares(at.stacks, sight.me, sight.places).mean(axis=-1)).tolist()
    return found


def _shares(stacks: Sequence[TableArray], me: int, places: int) -> TableArray:
    above, level = sum(each > stacks[me] for each in stacks), sum(each == stacks[me] for each in stacks)
    shares: TableArray = np.clip(np.asarray((places - above) / level), 0, 1)
    return shares

"""Estimates the chance of advancing with a bet, by playing the rest of the stage many times over.

The arrays broadcast to (results, candidates, tables), as `habits.py` explains.
"""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from baccarat_gui.tournament.format import SIDES, TournamentBet, fresh_shoe_chances
from baccarat_gui.tournament.habits import ImaginedBets, ImaginedTables, TableArray, casual_bets, solid_bets
from baccarat_gui.tournament.stage_state import SeatView


def as_imagined_bets(*bets: TournamentBet) -> ImaginedBets:
    """Return real bets as arrays of shape (bets, 1), so that each bet is made at every imagined table."""
    sides = np.array([[SIDES.index(bet.side)] for bet in bets])
    stakes = np.array([[float(bet.stake)] for bet in bets])
    return ImaginedBets(sides, stakes)


def imagine_tables(view: SeatView, rng: Generator, table_count: int) -> ImaginedTables:
    """Return `table_count` copies of the table in `view`. Each seat's stacks have shape (1, tables)."""
    return ImaginedTables(
        format=view.format,
        places=view.places,
        hands_left=view.hands_left,
        stacks=[np.full((1, table_count), float(stack)) for stack in view.stacks],
        rng=rng,
        size=table_count,
    )


def forecast(
    view: SeatView, candidates: Sequence[TournamentBet], rng: Generator, table_count: int
) -> list[float]:
    """Return the estimated chance of advancing with each of the candidate bets.

    The candidates must be all secret or all open. They are tried on the same imagined results, so that
    they can be compared. Careful seats are imagined to bet as a Solid opponent does, and so is the viewer
    after this hand. The other seats bet as a Casual opponent does.
    """
    tables = imagine_tables(view, rng, table_count)
    # Shape (results,), in the order of `SIDES`.
    result_chances = np.array([float(chance) for chance in fresh_shoe_chances().values()])
    secrets_left = list(view.secrets_left)
    if candidates[0].secret:
        secrets_left[view.viewer] -= 1

    # The first hand's result is not drawn at random. All three are played out, and weighed at the end.
    every_result = np.arange(len(SIDES))[:, None, None]  # Shape (results, 1, 1).
    tables = _after_hand(tables, _bets_on_this_hand(view, candidates, tables), every_result)
    for hands_played in range(1, view.hands_left):
        bets = _bets_on_later_hand(view, tables, hands_played, secrets_left)
        winners = rng.choice(len(SIDES), table_count, p=result_chances)  # Shape (tables,).
        tables = _after_hand(tables, bets, winners)

    # Shape (results, candidates): the chance of advancing, once the first hand's result is known.
    chance_by_result = _share_of_a_place(tables, view.viewer).mean(axis=-1)
    chance_by_candidate: list[float] = (result_chances @ chance_by_result).tolist()
    return chance_by_candidate


def _bets_on_this_hand(
    view: SeatView, candidates: Sequence[TournamentBet], tables: ImaginedTables
) -> dict[int, ImaginedBets]:
    """Return each seat's bets on the hand in `view`. Those that the viewer cannot see are imagined."""
    placed = {}
    seen: list[ImaginedBets | None] = [None] * len(view.stacks)
    for seat, known_bet in enumerate(view.bets):
        if seat == view.viewer:
            placed[seat] = as_imagined_bets(*candidates)
            is_secret = candidates[0].secret
        elif known_bet is not None:
            placed[seat] = as_imagined_bets(known_bet)
            is_secret = False
        elif view.careful[seat]:
            placed[seat] = solid_bets(tables, seat, seen)
            is_secret = view.hidden[seat] or view.secrets_left[seat] >= tables.hands_left
        else:
            placed[seat] = casual_bets(tables, seat)
            is_secret = view.hidden[seat]
        if not is_secret:
            seen[seat] = placed[seat]
    return placed


def _bets_on_later_hand(
    view: SeatView, tables: ImaginedTables, hands_played: int, secrets_left: Sequence[int]
) -> dict[int, ImaginedBets]:
    """Imagine each seat's bets on the hand that comes `hands_played` hands after the one in `view`."""
    seat_count = len(view.stacks)
    placed = {}
    seen: list[ImaginedBets | None] = [None] * seat_count
    for turn in range(seat_count):
        # The first to bet moves on by one seat with every hand.
        seat = (hands_played + turn) % seat_count
        if seat == view.viewer or view.careful[seat]:
            placed[seat] = solid_bets(tables, seat, seen)
            # A careful seat saves its secret bets for the last hands.
            is_secret = secrets_left[seat] >= tables.hands_left
        else:
            placed[seat] = casual_bets(tables, seat)
            is_secret = False
        if not is_secret:
            seen[seat] = placed[seat]
    return placed


def _after_hand(tables: ImaginedTables, bets: dict[int, ImaginedBets], winners: TableArray) -> ImaginedTables:
    """Return the tables after every seat's bets are paid."""
    stacks = [stack + bets[seat].gains(winners) for seat, stack in enumerate(tables.stacks)]
    return tables._replace(stacks=stacks, hands_left=tables.hands_left - 1)


def _share_of_a_place(tables: ImaginedTables, seat: int) -> TableArray:
    """Return 1 where `seat` advances and 0 where it does not, with shape (results, candidates, tables).

    Seats that are level at the cutoff share the places that are left.
    """
    final_stack = tables.stacks[seat]
    # Adding masks counts the seats at each table. A seat is level with itself, so the divisor is never 0.
    seats_ahead = sum(stack > final_stack for stack in tables.stacks)
    seats_level = sum(stack == final_stack for stack in tables.stacks)
    shares: TableArray = np.clip(np.asarray((tables.places - seats_ahead) / seats_level), 0, 1)
    return shares

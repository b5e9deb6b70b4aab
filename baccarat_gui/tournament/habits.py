"""The rules of thumb by which opponents bet: each early style, and how Casual and Solid opponents finish.

Every function returns one bet for each table of its `Positions`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.positions import (
    BANKER,
    PLAYER,
    TIE,
    BetArrays,
    Positions,
    TableArray,
    gains,
    largest_stakes,
    payout_table,
)
from baccarat_gui.tournament.styles import EarlyStyle, OpponentCharacter

# The early styles. Sizes are shares of the opponent's own stack.
_PLAYER_CHANCE = 0.4  # How often it picks Player when the side does not matter.
_EARLY_LEAD_SIZE = 0.2
_EARLY_LEAD_GOAL = 1.2  # It stops at this many times the average stack.
_SHADOW_LARGEST_SIZE = 0.25
_SHADOW_GUESS_SIZE = 0.06  # What it bets when it cannot see the leader's bet.
_TIE_SIZE = 0.03
_TIE_CHANCE = 0.5

# A Casual opponent.
_WHIM_CHANCE = 0.25  # How often it drops its plan for a bet of any size up to `_WHIM_LARGEST_SIZE`.
_WHIM_LARGEST_SIZE = 0.25
_WASTED_SECRET_CHANCE = 0.1  # How often it uses a secret bet for no reason.
_MISCOUNT_RANGE = (0.6, 1.7)  # It takes the gap to the cutoff to be so many times its real size.
_LAST_HAND_ALL_IN_CHANCE = 0.5

# A Solid opponent.
_SLIP_CHANCE = 0.08  # How often it forgets to look at the bets that are already down.
_UNSEEN_GAIN = 0.06  # What it expects a bet that it cannot see to gain, as a share of that bettor's stack.
_LEAD = 0.08  # The lead that it aims for with one hand to spare, as a share of the stack to beat.
# A chip by which a win would miss its target matters this many times as much as a chip kept after a loss.
_SHORTFALL_WEIGHT = 9
_CUSHION = 0.02  # What it keeps after a loss counts only up to this share of its stack.
_BLUR = 0.04  # Its choice of side is blurred by a random amount, whose range is this share of its stack.


class Characters(NamedTuple):
    """The character of the seat that is to bet at each table. Both arrays have the shape (tables,)."""

    styles: TableArray  # The values of `EarlyStyle`.
    closing_hands: TableArray

    @classmethod
    def of(cls, characters: Sequence[OpponentCharacter], hands: int) -> "Characters":
        """Return these characters as they are in a stage of `hands` hands."""
        styles = [character.style.value for character in characters]
        closing_hands = [character.closing_hands_of(hands) for character in characters]
        return cls(np.array(styles), np.array(closing_hands))

    def are_closing(self, positions: Positions) -> TableArray:
        """Return whether each has dropped its early style."""
        closing: TableArray = positions.hands_left <= self.closing_hands
        return closing


def casual_bets(positions: Positions, characters: Characters, rng: Generator) -> BetArrays:
    """Follow the style, and then chase the cutoff with poor sums. Either may give way to a whim."""
    bets = style_bets(positions, characters, rng)
    bets = bets.replaced_where(characters.are_closing(positions), _careless_closing_bets(positions, rng))
    whim_sizes = _draw(positions, rng) * _WHIM_LARGEST_SIZE
    whims = BetArrays.on_side(_either_side(positions, rng), _round_stakes(positions, whim_sizes))
    bets = bets.replaced_where(_happens(positions, rng, _WHIM_CHANCE), whims)
    return bets.made_secret(positions.has_secret_bet & _happens(positions, rng, _WASTED_SECRET_CHANCE))


def solid_bets(positions: Positions, characters: Characters, rng: Generator) -> BetArrays:
    """Follow the style, and then bet enough to be above the cutoff. Secret bets are saved for the end."""
    slips = _happens(positions, rng, _SLIP_CHANCE)
    as_noticed = positions._replace(stakes=np.where(slips[:, None], 0, positions.stakes))
    bets = style_bets(positions, characters, rng)
    bets = bets.replaced_where(characters.are_closing(positions), _closing_bets(as_noticed, rng))
    return bets.made_secret(positions.secrets_left[:, positions.viewer] >= positions.hands_left)


HABITS = {OpponentStrength.CASUAL: casual_bets, OpponentStrength.SOLID: solid_bets}


# The early styles


def style_bets(positions: Positions, characters: Characters, rng: Generator) -> BetArrays:
    """Return the bet that each character's early style asks for."""
    bets = BetArrays.on_side(_either_side(positions, rng), positions.allowed_stake(0))
    bets_by_style = {
        EarlyStyle.EARLY_LEAD: _early_lead_bets(positions, rng),
        EarlyStyle.SHADOW: _shadow_bets(positions),
        EarlyStyle.TIE_HUNTER: _tie_hunter_bets(positions, bets, rng),
    }
    for style, bets_in_style in bets_by_style.items():
        bets = bets.replaced_where(characters.styles == style.value, bets_in_style)
    return bets


def _early_lead_bets(positions: Positions, rng: Generator) -> BetArrays:
    average_stack = positions.stacks.sum(axis=1, keepdims=True) / positions.seats_in
    is_well_ahead = positions.own_stack >= _EARLY_LEAD_GOAL * average_stack
    sizes = np.where(is_well_ahead, 0, _EARLY_LEAD_SIZE)
    return BetArrays.on_side(_either_side(positions, rng), _round_stakes(positions, sizes))


def _shadow_bets(positions: Positions) -> BetArrays:
    tables = np.arange(len(positions.stacks))
    leader = positions.without_viewer(positions.stacks).argmax(axis=1)
    leaders_stakes = positions.without_viewer(positions.stakes)[:, tables, leader, None]
    leaders_size = leaders_stakes.max(axis=0) / positions.own_stack
    sizes = np.where(leaders_size > 0, np.minimum(leaders_size, _SHADOW_LARGEST_SIZE), _SHADOW_GUESS_SIZE)
    # With no stakes to see, this gives the first side, which is Banker.
    sides = leaders_stakes.argmax(axis=0)
    return BetArrays.on_side(sides, _round_stakes(positions, sizes))


def _tie_hunter_bets(positions: Positions, minimum_bets: BetArrays, rng: Generator) -> BetArrays:
    format = positions.format
    tie_stakes = _round_stakes(positions, _TIE_SIZE)
    tie_bets = BetArrays.on_side(TIE, tie_stakes)
    if format.tie_beside:
        can_afford_both = (tie_stakes + format.min_bet <= positions.own_stack)[:, 0]
        tie_bets = tie_bets.replaced_where(can_afford_both, minimum_bets.with_tie_beside(tie_stakes))
    return minimum_bets.replaced_where(_happens(positions, rng, _TIE_CHANCE), tie_bets)


# The closing hands


def _careless_closing_bets(positions: Positions, rng: Generator) -> BetArrays:
    """Bet roughly the gap to the cutoff, on either side, without looking at anybody's bet."""
    stack = positions.own_stack
    gap = _stack_to_beat(positions, positions.stacks) - stack
    wanted = gap * rng.uniform(*_MISCOUNT_RANGE, size=gap.shape)
    if positions.hands_left == 1:
        goes_all_in = (gap >= 0) & (_draw(positions, rng) < _LAST_HAND_ALL_IN_CHANCE)
        wanted = np.where(goes_all_in, stack, wanted)
    return BetArrays.on_side(_either_side(positions, rng), _round_stakes(positions, wanted / stack))


def _closing_bets(positions: Positions, rng: Generator) -> BetArrays:
    """Bet enough for a win to leave the seat above the cutoff, on the side where that costs least.

    The effect is that a leader copies the nearest chaser, and a chaser bets against the leader.
    """
    stack = positions.own_stack
    # A stack whose bet cannot be seen is assumed to be multiplied by this.
    unseen_growth = 1 + 2 * _UNSEEN_GAIN * _draw(positions, rng)
    targets = _target_stacks(positions, unseen_growth)
    banker_stake, banker_score = _stake_and_score(positions, BANKER, targets[BANKER], targets[PLAYER])
    player_stake, player_score = _stake_and_score(positions, PLAYER, targets[PLAYER], targets[BANKER])

    blur = (_draw(positions, rng) - _PLAYER_CHANCE) * stack * _BLUR
    prefers_player = player_score > banker_score + blur
    sides = np.where(prefers_player, PLAYER, BANKER)
    stakes = np.where(prefers_player, player_stake, banker_stake)

    if positions.hands_left == 1:
        # A seat that is behind has nothing to save its chips for, so it bets all that it may. It bets on
        # Tie if even winning that bet would not be enough.
        largest_stake = largest_stakes(positions.format, stack)
        needed = np.minimum(targets[BANKER], targets[PLAYER]) / unseen_growth
        stakes = np.where(stack < needed, largest_stake, stakes)
        sides = np.where(stack + largest_stake < needed, TIE, sides)
    return BetArrays.on_side(sides, stakes)


def _target_stacks(positions: Positions, unseen_growth: TableArray) -> TableArray:
    """Return the chips that the seat wants after each result: the stack to beat, plus a lead."""
    is_seen = positions.stakes.any(axis=0)
    after_bets = positions.stacks + gains(positions.format, positions.stakes)
    expected_stacks = np.where(is_seen, after_bets, positions.stacks * unseen_growth)
    # The more hands the others have in which to catch up, the larger the lead must be.
    lead_factor = 1 + _LEAD * (positions.hands_left - 1) ** 0.5
    targets: TableArray = 1 + lead_factor * _stack_to_beat(positions, expected_stacks)
    return targets


def _stake_and_score(
    positions: Positions, side: int, target_if_won: TableArray, target_if_lost: TableArray
) -> tuple[TableArray, TableArray]:
    """Return the stake on `side` that aims at the target, and a score that is higher for a better bet."""
    stack = positions.own_stack
    wanted = (target_if_won - stack) / payout_table(positions.format)[side, side]
    stake = positions.allowed_stake(wanted)
    # This is negative if the seat cannot bet as much as it wants to, and 0 otherwise.
    shortfall = np.minimum(stake - wanted, 0)
    cushion_after_loss = np.minimum(stack - stake - target_if_lost, stack * _CUSHION)
    return stake, shortfall * _SHORTFALL_WEIGHT + cushion_after_loss


def _stack_to_beat(positions: Positions, stacks: TableArray) -> TableArray:
    """Return the opponent's stack that holds the last place. The seats' axis is kept, with a length of 1."""
    return np.sort(positions.without_viewer(stacks), axis=-1)[..., -positions.places, None]


# Small tools


def _draw(positions: Positions, rng: Generator) -> TableArray:
    """Draw a number from 0 to 1 for each table, with the shape (tables, 1)."""
    return rng.random(positions.own_stack.shape)


def _happens(positions: Positions, rng: Generator, chance: float) -> TableArray:
    """Return the tables at which something with this chance happens, with the shape (tables,)."""
    return _draw(positions, rng)[:, 0] < chance


def _either_side(positions: Positions, rng: Generator) -> TableArray:
    return np.where(_draw(positions, rng) < _PLAYER_CHANCE, PLAYER, BANKER)


def _round_stakes(positions: Positions, sizes: TableArray | float) -> TableArray:
    """Return about so large a share of the stack, in whole minimum bets, as a person would count it out."""
    minimum = positions.format.min_bet
    return positions.allowed_stake(np.round(sizes * positions.own_stack / minimum) * minimum)

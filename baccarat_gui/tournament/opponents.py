"""Chooses an opponent's bet.

The choice depends on a `SeatView` and a random generator, and on nothing else. So an opponent cannot know the
next cards or another seat's secret bet.
"""

from numpy.random import Generator

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament import habits, last_hand
from baccarat_gui.tournament.forecast import as_imagined_bets, forecast, imagine_tables
from baccarat_gui.tournament.format import SIDES, OpponentStrength, TournamentBet, TournamentFormat
from baccarat_gui.tournament.stage_state import CLOSING_HANDS, SeatView

# The stakes that an Expert tries, as shares of the largest that it may bet. A share of 0 is the minimum.
_STAKE_SHARES = (0, 0.04, 0.09, 0.15, 0.22, 0.31, 0.42, 0.6, 1)
_TIE_STAKE_SHARES = (0.06, 0.2, 1)
# An Expert considers a bet on Tie only when this many hands are left, or fewer.
_HANDS_LEFT_FOR_TIE = 2
# How many tables an Expert imagines, by the number of hands left. More would give better estimates, but an
# opponent has only 200 ms to think.
_IMAGINED_TABLES = {1: 2400, 2: 1100, 3: 700, 4: 500}
# To replace the Solid bet, another must raise the estimated chance by this much for each hand after this one.
_GAIN_WORTH_A_CHANGE = 0.004


def decide_bet(
    view: SeatView, strength: OpponentStrength, rng: Generator, *, is_extra_hand: bool = False
) -> TournamentBet:
    """Return the bet that an opponent of this strength makes."""
    if strength is OpponentStrength.EXPERT:
        bet = _expert_bet(view, rng)
    elif strength is OpponentStrength.CASUAL:
        bet = _casual_bet(view, rng)
    else:
        bet = _solid_bet(view, rng)

    # Level seats that kept copying each other would play extra hands for ever, so the last one changes side.
    copies_all_others = view.is_exact and set(view.bets) == {None, bet}
    if is_extra_hand and copies_all_others:
        other_side = Side.PLAYER if bet.side is Side.BANKER else Side.BANKER
        return bet._replace(side=other_side)
    return bet


def _casual_bet(view: SeatView, rng: Generator) -> TournamentBet:
    one_table = imagine_tables(view, rng, table_count=1)
    return _as_real_bet(habits.casual_bets(one_table, view.viewer), secret=False)


def _solid_bet(view: SeatView, rng: Generator) -> TournamentBet:
    one_table = imagine_tables(view, rng, table_count=1)
    seen = [as_imagined_bets(bet) if bet else None for bet in view.bets]
    return _as_real_bet(habits.solid_bets(one_table, view.viewer, seen), secret=_should_bet_in_secret(view))


def _expert_bet(view: SeatView, rng: Generator) -> TournamentBet:
    """Bet the minimum early on. In the closing hands, make the Solid bet unless a better one is found."""
    if view.is_exact:
        return last_hand.best_bet(view)
    if view.hands_left > CLOSING_HANDS:
        return TournamentBet(Side.BANKER, view.format.min_bet)
    solid_bet = _solid_bet(view, rng)
    if view.hands_left not in _IMAGINED_TABLES:
        return solid_bet

    # The Solid bet comes first, and the dictionary removes repeats without changing the order.
    candidates = list(dict.fromkeys([solid_bet, *_bets_worth_trying(view)]))
    estimates = forecast(view, candidates, rng, _IMAGINED_TABLES[view.hands_left])
    estimates[0] += _GAIN_WORTH_A_CHANGE * (view.hands_left - 1)
    return candidates[estimates.index(max(estimates))]


def _as_real_bet(bets: habits.ImaginedBets, *, secret: bool) -> TournamentBet:
    """Return the bet that was made at a single imagined table. Each array holds one number."""
    side = SIDES[int(bets.sides.flat[0])]
    return TournamentBet(side, int(bets.stakes.flat[0]), secret)


def _should_bet_in_secret(view: SeatView) -> bool:
    """Secret bets are saved for the end, so one is used only when there is one for every hand left."""
    return view.secrets_left[view.viewer] >= view.hands_left


def _bets_worth_trying(view: SeatView) -> list[TournamentBet]:
    """Return a spread of bets for an Expert to compare. Some of them may be the same."""
    bets = []
    for share in _STAKE_SHARES:
        stake = _share_as_stake(share, view.format, view.stack)
        bets.append(TournamentBet(Side.BANKER, stake))
        bets.append(TournamentBet(Side.PLAYER, stake))
    if view.hands_left <= _HANDS_LEFT_FOR_TIE:
        for share in _TIE_STAKE_SHARES:
            bets.append(TournamentBet(Side.TIE, _share_as_stake(share, view.format, view.stack)))
    if view.hands_left == 1:
        bets.extend(last_hand.candidate_bets(view))
    in_secret = _should_bet_in_secret(view)
    return [bet._replace(secret=in_secret) for bet in bets]


def _share_as_stake(share: float, format: TournamentFormat, stack: int) -> int:
    """Return the allowed stake that is nearest to `share` of the largest one."""
    steps = round(share * format.max_stake(stack) / format.bet_step)
    return max(format.min_bet, steps * format.bet_step)

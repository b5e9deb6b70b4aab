"""A rival's bet. It is decided from a `Sight` and the rival's own dice, and from nothing else."""

from numpy.random import Generator

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.tournament import habits, last_hand
from baccarat_gui.tournament.forecast import as_imagined_bets, forecast, imagine_tables
from baccarat_gui.tournament.format import SIDES, Bet, Strength
from baccarat_gui.tournament.table import CLOSING_HANDS, Sight

_SHARES = (0, 0.04, 0.09, 0.15, 0.22, 0.31, 0.42, 0.6, 1)
_TIE_SHARES = (0.06, 0.2, 1)
# Imagined tables, by hands left. More would be better, but a rival has 200 ms.
_IMAGINED_TABLES = {1: 2400, 2: 1100, 3: 700, 4: 500}
_WORTH_A_CHANGE = 0.004


def keeps_secret(sight: Sight) -> bool:
    """Secret bets are saved for the end."""
    return sight.secrets[sight.me] >= sight.hands_left


def _by_habit(sight: Sight, strength: Strength, rng: Generator) -> Bet:
    at = imagine_tables(sight, rng, 1)
    if strength is Strength.CASUAL:
        wagers = habits.casual_bets(at, sight.me)
    else:
        wagers = habits.solid_bets(at, sight.me, [bet and as_imagined_bets(bet) for bet in sight.bets])
    secret = strength is not Strength.CASUAL and keeps_secret(sight)
    return Bet(SIDES[int(wagers.sides.flat[0])], int(wagers.stakes.flat[0]), secret)


def _worth_trying(sight: Sight) -> list[Bet]:
    format, most = sight.format, sight.format.all_in(sight.stack)

    def stake(share: float) -> int:
        return max(format.least, round(share * most / format.step) * format.step)

    bets = [Bet(side, stake(share)) for share in _SHARES for side in reversed(HANDS)]
    if sight.hands_left <= 2:
        bets += [Bet(Side.TIE, stake(share)) for share in _TIE_SHARES]
    if sight.hands_left == 1:
        bets += last_hand.candidate_bets(sight)
    return [bet._replace(secret=keeps_secret(sight)) for bet in bets]


def _expert(sight: Sight, rng: Generator) -> Bet:
    """Sound play, improved in the closing hands by trying each bet against imagined rivals."""
    if sight.is_exact:
        return last_hand.best_bet(sight)
    if sight.hands_left > CLOSING_HANDS:
        return Bet(Side.BANKER, sight.format.least)
    usual = _by_habit(sight, Strength.SOUND, rng)
    if sight.hands_left not in _IMAGINED_TABLES:
        return usual
    bets = list(dict.fromkeys([usual, *_worth_trying(sight)]))
    found = forecast(sight, bets, rng, _IMAGINED_TABLES[sight.hands_left])
    found[0] += _WORTH_A_CHANGE * (sight.hands_left - 1)
    return bets[found.index(max(found))]


def decide(sight: Sight, strength: Strength, rng: Generator, *, extra: bool = False) -> Bet:
    bet = _expert(sight, rng) if strength is Strength.EXPERT else _by_habit(sight, strength, rng)
    # Level seats that kept copying each other would play extra hands for ever.
    if extra and sight.is_exact and set(sight.bets) == {None, bet}:
        return bet._replace(side=Side.PLAYER if bet.side is Side.BANKER else Side.BANKER)
    return bet

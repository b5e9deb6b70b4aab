"""How an Expert opponent bets: as the evaluator advises, but in its own style while that costs little."""

import numpy as np
from numpy.random import Generator

from baccarat_gui.tournament.evaluator.estimate import Estimator
from baccarat_gui.tournament.evaluator.plainness import scores_favouring_plain_bets
from baccarat_gui.tournament.evaluator.shortlist import shortlist
from baccarat_gui.tournament.habits import Characters, style_bets
from baccarat_gui.tournament.positions import BetArrays

# The chance that an Expert will give up on one hand, in order to bet in its own style.
_PRICE_OF_STYLE = 0.015
# A secret bet that could be predicted would be no secret, so its chance is blurred by about this much.
_SECRET_BLUR = 0.012


def expert_bets(estimator: Estimator, characters: Characters, rng: Generator) -> BetArrays:
    """Return one bet for each of the estimator's tables."""
    positions = estimator.positions
    bets = BetArrays.joined([style_bets(positions, characters, rng), shortlist(estimator.rivals)])
    scores = scores_favouring_plain_bets(positions, bets, estimator.estimate(bets).overall)
    scores[:, 0] += np.where(characters.are_closing(positions), 0, _PRICE_OF_STYLE)

    best = scores.argmax(axis=1)
    blurred_scores = np.where(bets.secret, scores + rng.gumbel(0, _SECRET_BLUR, scores.shape), -np.inf)
    is_secret = bets.picked(best).secret[:, 0]
    return bets.picked(np.where(is_secret, blurred_scores.argmax(axis=1), best))

"""Chooses the sound effect for each beat of a hand. A beat is one step, such as dealing or turning a card."""

from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.reward import RewardLevel, reward_level_of

_EFFECT_FOR_BEAT = {
    Beat.SHUFFLE: "shuffle",
    Beat.SHUFFLE_FOR_CUT: "shuffle",
    Beat.SHOW_BURN: "deal",
    Beat.BURN: "deal",
    Beat.CUTTING_CARD: "deal",
    Beat.DEAL: "deal",
    Beat.FLIP: "flip",
    Beat.PEEL: "deal",
    Beat.TAKE_LOSSES: "chips",
    Beat.PAY_WINS: "chips",
}
_EFFECT_FOR_WIN = {RewardLevel.WIN: "win", RewardLevel.BONUS: "bonus", RewardLevel.LONG_SHOT: "long-shot"}


def cue_for(moment: Moment, seat: int, *, motionless: bool) -> str | None:
    """Return the name of the effect that the player in this seat should hear, or None for silence.

    A win is heard only if the seat made money on the hand as a whole, whatever single bets won.
    `motionless` says that animation is off. Any other result then makes the sound of a card being turned.
    """
    if moment.beat is not Beat.RESULT:
        return _EFFECT_FOR_BEAT.get(moment.beat)
    seat_wagers = [wager for wager in moment.wagers if wager.seat == seat]
    kind_of_win = reward_level_of(seat_wagers)
    if kind_of_win in _EFFECT_FOR_WIN:
        return _EFFECT_FOR_WIN[kind_of_win]
    return "flip" if motionless else None

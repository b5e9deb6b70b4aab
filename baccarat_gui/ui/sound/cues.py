"""Which effect each beat of a round makes."""

from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.reward import Step, step_of

_BEAT_SOUNDS = {
    Beat.SHUFFLE: "shuffle",
    Beat.RIFFLE: "shuffle",
    Beat.SHOW_BURN: "deal",
    Beat.BURN: "deal",
    Beat.CUTTING_CARD: "deal",
    Beat.DEAL: "deal",
    Beat.FLIP: "flip",
    Beat.TAKE: "chips",
    Beat.PAY: "chips",
}
_REWARDS = {Step.WIN: "win", Step.BONUS: "bonus", Step.LONG_SHOT: "long-shot"}


def cue_for(moment: Moment, seat: int, *, motionless: bool) -> str | None:
    """There is no fanfare for a round that lost this seat money overall, whatever single bets won."""
    if moment.beat is not Beat.RESULT:
        return _BEAT_SOUNDS.get(moment.beat)
    step = step_of([wager for wager in moment.wagers if wager.seat == seat])
    return _REWARDS.get(step, "flip" if motionless else None)
